import { SearchX } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Breakage } from "../agents/Breakage";
import type { Skill, Tier } from "../api/bindings";
import { useOverview } from "../api/overview";
import { Paged } from "../kit/Paged";
import { SearchBox } from "../kit/SearchBox";
import { Empty } from "../kit/states";
import { ItemList, ItemRow } from "../settings/ItemRow";
import { SettingRow } from "../settings/SettingRow";
import { SkillBadges } from "./SkillBadges";
import { GlobalSwitch, SkillSwitch } from "./switches";
import { matching } from "./useSkills";
import { setQuery, showSkill, useSkillsView } from "./view";

const TIERS = ["custom", "market", "package", "global"] as const;

export function SkillList({ skills }: { skills: Skill[] }) {
  const { t } = useTranslation();
  const query = useSkillsView((state) => state.query);
  const found = matching(skills, query);
  const searching = query.trim() !== "";
  return (
    <>
      <SearchBox label={t("skills.search")} value={query} onChange={setQuery} busy={false} />
      {searching && found.length === 0 && (
        <Empty icon={SearchX} title={t("rooms.noMatch", { query })} hint={t("skills.noMatchHint")} />
      )}
      {TIERS.map((tier) => {
        const ofTier = found.filter((skill) => skill.tier === tier);
        return (!searching || ofTier.length > 0) && <TierGroup key={tier} tier={tier} skills={ofTier} />;
      })}
    </>
  );
}

function TierGroup({ tier, skills }: { tier: Tier; skills: Skill[] }) {
  const { t } = useTranslation();
  const unused = !useOverview().settings.skills.global && tier === "global";
  return (
    <div role="group" aria-label={t(`skills.tier.${tier}.title`)} className="space-y-2.5">
      <SettingRow label={t(`skills.tier.${tier}.title`)} hint={t(`skills.tier.${tier}.hint`)}>
        {tier === "global" && <GlobalSwitch />}
      </SettingRow>
      {unused || skills.length === 0 ? (
        <p className="rounded-xl border border-dashed px-3.5 py-2.5 text-sm text-muted">
          {unused ? t("skills.globalOff") : t(`skills.tier.${tier}.none`)}
        </p>
      ) : (
        <Paged items={skills} first={10}>
          {(shown) => (
            <ItemList>
              {shown.map((skill) => (
                <ItemRow
                  key={skill.path ?? skill.name}
                  name={skill.name}
                  badges={<SkillBadges skill={skill} />}
                  about={skill.broken ? <Breakage file={skill} /> : skill.description}
                  onOpen={() => showSkill(skill)}
                >
                  <SkillSwitch skill={skill} />
                </ItemRow>
              ))}
            </ItemList>
          )}
        </Paged>
      )}
    </div>
  );
}
