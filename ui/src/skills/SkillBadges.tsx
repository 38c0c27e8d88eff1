import { useTranslation } from "react-i18next";
import type { Skill } from "../api/bindings";
import { Badge } from "../kit/Badge";

export function SkillBadges({ skill }: { skill: Skill }) {
  const { t } = useTranslation();
  return (
    <>
      {skill.package && <bdi className="name text-xs text-muted">{skill.package}</bdi>}
      {skill.broken && <Badge tone="bad">{t("skills.broken")}</Badge>}
      {skill.shadowed_by && <Badge tone="warn">{t("skills.shadowed")}</Badge>}
      {skill.contract && <Badge tone="accent">{t("skills.plannable")}</Badge>}
      {skill.is_manual && <Badge>{t("skills.manual")}</Badge>}
    </>
  );
}
