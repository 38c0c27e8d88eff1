import { useQuery } from "@tanstack/react-query";
import { Copy, Pencil, Trash2 } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Breakage } from "../agents/Breakage";
import { useBackend } from "../api/backend";
import type { Skill } from "../api/bindings";
import { useOverview } from "../api/overview";
import { Verbatim } from "../conversation/steps/Verbatim";
import { Button } from "../kit/Button";
import { ConfirmRemoval } from "../kit/ConfirmRemoval";
import { Notice, ProblemNotice } from "../kit/Notice";
import { Loaded } from "../kit/states";
import { Markdown } from "../markdown/Markdown";
import { Subpage } from "../settings/Subpage";
import { shortenHome } from "../text/paths";
import { Ports } from "./Ports";
import { SkillBadges } from "./SkillBadges";
import { instructionsOf } from "./skillText";
import { SkillSwitch } from "./switches";
import { useSkillsChange } from "./useSkills";
import { setView, showSkill, showSkills } from "./view";

export function SkillPage({ skill }: { skill: Skill }) {
  const { t } = useTranslation();
  const { api } = useBackend();
  const { user_home } = useOverview();
  const { name, tier, path, description, broken, shadowed_by, contract, tools } = skill;
  // Nothing is kept, so that an edit never begins from an older text.
  const text = useQuery({ queryKey: ["skill-text", tier, name], queryFn: () => api.skillText(name, tier), gcTime: 0 });
  return (
    <Subpage
      title={name}
      badges={<SkillBadges skill={skill} />}
      action={<SkillSwitch skill={skill} />}
      onBack={showSkills}
    >
      {broken ? (
        <Notice tone="bad">
          <Breakage file={skill} />
        </Notice>
      ) : (
        <div className="-mt-2 space-y-1 wrap-anywhere">
          <bdi className="block w-fit text-soft">{description}</bdi>
          <bdi className="block w-fit text-xs text-muted">
            {path ? shortenHome(path, user_home) : t("skills.bundled")}
          </bdi>
        </div>
      )}
      {shadowed_by && <Notice tone="info">{t(`skills.tier.${shadowed_by}.shadows`)}</Notice>}
      <Actions skill={skill} text={text.data} />
      {contract && <Ports label={t("skills.inputs")} ports={contract.inputs} />}
      {contract && <Ports label={t("skills.outputs")} ports={contract.outputs} />}
      {tools && <p className="text-sm wrap-anywhere text-muted">{t("skills.tools", { tools })}</p>}
      <Loaded query={text}>
        {(whole) =>
          broken ? (
            <Verbatim label={t("agents.field.text")} text={whole} />
          ) : (
            <div className="space-y-1">
              <p className="caption">{t("agents.field.instructions")}</p>
              <div className="rounded-xl border px-4 py-3">
                <Markdown text={instructionsOf(whole)} />
              </div>
            </div>
          )
        }
      </Loaded>
    </Subpage>
  );
}

function Actions({ skill: { name, tier, path, broken }, text }: { skill: Skill; text: string | undefined }) {
  const { t } = useTranslation();
  const copy = useSkillsChange();
  const removal = useSkillsChange();
  const [confirming, setConfirming] = useState(false);
  const copyFrom = (source: string) =>
    copy.mutate((api) => api.importSkill(source), { onSuccess: () => showSkill({ name, tier: "custom" }) });
  return (
    <>
      <div className="flex flex-wrap gap-2 empty:hidden">
        {tier === "custom" && (
          <Button
            small
            icon={Pencil}
            disabled={text === undefined}
            onClick={() => setView({ kind: "edit", name, text: text! })}
          >
            {t(broken ? "agents.mend" : "agents.edit")}
          </Button>
        )}
        {tier === "global" && path && !broken && (
          <Button small icon={Copy} busy={copy.isPending} onClick={() => copyFrom(path)}>
            {t("skills.copy")}
          </Button>
        )}
        {(tier === "custom" || (tier === "market" && path)) && (
          <Button small icon={Trash2} onClick={() => setConfirming(true)}>
            {t("rooms.delete")}
          </Button>
        )}
      </div>
      <ProblemNotice error={copy.error} />
      {confirming && (
        <ConfirmRemoval
          title={t("skills.delete.title")}
          warning={t("skills.delete.warning", { name })}
          confirm={t("skills.delete.confirm")}
          remove={() => removal.mutateAsync((api) => api.deleteSkill(name, tier)).then(showSkills)}
          onClose={() => setConfirming(false)}
        />
      )}
    </>
  );
}
