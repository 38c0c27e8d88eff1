import { useTranslation } from "react-i18next";
import type { AgentProfile } from "../api/bindings";
import { Field } from "../kit/Field";
import { LongField } from "../kit/LongField";
import { Notice } from "../kit/Notice";
import { agentName } from "../team/members";
import { setEdit, type ProfileEdit } from "./editing";
import { EditorFrame } from "./EditorFrame";
import { ModelChoice } from "./ModelChoice";
import { SkillChoice } from "./SkillChoice";
import { ToolChoice } from "./ToolChoice";

export function ProfileEditor({ edit }: { edit: ProfileEdit }) {
  const { t } = useTranslation();
  const { profile, replaces, drafted } = edit;
  const { name, description, instructions, model, tools, skills } = profile;
  const change = (part: Partial<AgentProfile>) => setEdit({ ...edit, profile: { ...profile, ...part } });
  return (
    <EditorFrame
      title={replaces === null ? t("agents.new") : t("agents.editing", { name: agentName(replaces) })}
      complete={[name, description, instructions].every((text) => text.trim())}
      save={(api) => api.saveAgent({ ...profile, name: name.trim(), description: description.trim() }, replaces)}
    >
      {drafted && <Notice tone="info">{t("agents.wish.drafted")}</Notice>}
      <Field
        label={t("agents.field.name")}
        hint={t("agents.field.nameHint")}
        value={name}
        onChange={(name) => change({ name })}
      />
      <LongField
        label={t("agents.field.description")}
        hint={t("agents.field.descriptionHint")}
        rows={2}
        value={description}
        onChange={(description) => change({ description })}
      />
      <LongField
        label={t("agents.field.instructions")}
        hint={t("agents.field.instructionsHint")}
        rows={9}
        value={instructions}
        onChange={(instructions) => change({ instructions })}
      />
      <ModelChoice value={model} onChange={(model) => change({ model })} />
      <ToolChoice value={tools} onChange={(tools) => change({ tools })} />
      <SkillChoice value={skills} onChange={(skills) => change({ skills })} />
    </EditorFrame>
  );
}
