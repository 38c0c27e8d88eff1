import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { DialogButtons } from "../kit/DialogButtons";
import { Field } from "../kit/Field";
import { Form } from "../kit/Form";
import { LongField } from "../kit/LongField";
import { ProblemNotice } from "../kit/Notice";
import { Subpage } from "../settings/Subpage";
import { composeSkill } from "./skillText";
import { useSkillsChange } from "./useSkills";
import { setView, showSkill, showSkills, type NewSkill, type SkillEdit } from "./view";

export function NewSkillForm({ skill }: { skill: NewSkill }) {
  const { t } = useTranslation();
  const { name, description, instructions } = skill;
  const complete = [name, description, instructions].every((text) => text.trim());
  return (
    <Frame isNew title={t("skills.new")} name={name.trim()} text={complete ? composeSkill(skill) : ""}>
      <Field
        label={t("agents.field.name")}
        hint={t("skills.field.nameHint")}
        placeholder="weekly-report"
        value={name}
        onChange={(name) => setView({ ...skill, name: name.replace(/\s/g, "-") })}
      />
      <LongField
        label={t("skills.field.description")}
        hint={t("skills.field.descriptionHint")}
        rows={2}
        value={description}
        onChange={(description) => setView({ ...skill, description })}
      />
      <LongField
        label={t("agents.field.instructions")}
        hint={t("skills.field.instructionsHint")}
        rows={7}
        value={instructions}
        onChange={(instructions) => setView({ ...skill, instructions })}
      />
    </Frame>
  );
}

/** A skill that exists is edited as text, since its front matter may hold more than a form would keep. */
export function SkillTextForm({ edit }: { edit: SkillEdit }) {
  const { t } = useTranslation();
  const { name, text } = edit;
  return (
    <Frame title={t("agents.editing", { name })} name={name} text={text}>
      <LongField
        label={t("agents.field.text")}
        hint={t("agents.field.textHint")}
        rows={17}
        dir="ltr"
        spellCheck={false}
        className="font-mono text-sm"
        value={text}
        onChange={(text) => setView({ ...edit, text })}
      />
    </Frame>
  );
}

interface Props {
  title: string;
  name: string;
  /** Empty while there is nothing to save. */
  text: string;
  isNew?: boolean;
  children: ReactNode;
}

function Frame({ title, name, text, isNew = false, children }: Props) {
  const { t } = useTranslation();
  const change = useSkillsChange();
  const show = () => showSkill({ name, tier: "custom" });
  return (
    <Subpage title={title}>
      <Form
        className="space-y-4"
        onChange={() => change.isError && change.reset()}
        onSubmit={() => change.mutate((api) => api.saveSkill(name, text, isNew), { onSuccess: show })}
      >
        {children}
        <ProblemNotice error={change.error} />
        <DialogButtons
          submit={t("common.save")}
          busy={change.isPending}
          disabled={!text.trim()}
          onCancel={isNew ? showSkills : show}
        />
      </Form>
    </Subpage>
  );
}
