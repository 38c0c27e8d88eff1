import { useTranslation } from "react-i18next";
import { Segmented } from "../kit/Segmented";
import { Loaded } from "../kit/states";
import { AddSkill } from "./AddSkill";
import { Market } from "./Market";
import { NewSkillForm, SkillTextForm } from "./SkillEditor";
import { SkillList } from "./SkillList";
import { SkillPage } from "./SkillPage";
import { useSkills } from "./useSkills";
import { setView, useSkillsView } from "./view";

export function SkillsSection() {
  const { t } = useTranslation();
  const view = useSkillsView((state) => state.view);
  const skills = useSkills();
  if (view.kind === "new") return <NewSkillForm skill={view} />;
  if (view.kind === "edit") return <SkillTextForm edit={view} />;
  const opened =
    view.kind === "skill" && skills.data?.find(({ name, tier }) => name === view.id.name && tier === view.id.tier);
  if (opened) return <SkillPage key={opened.tier} skill={opened} />;

  const shown = view.kind === "market" ? "market" : "list";
  return (
    <>
      <div className="flex flex-wrap items-center gap-2">
        <div className="grow">
          <Segmented
            label={t("settings.skills.title")}
            value={shown}
            options={(["list", "market"] as const).map((value) => ({ value, label: t(`skills.view.${value}`) }))}
            onChange={(kind) => setView({ kind })}
          />
        </div>
        <AddSkill />
      </div>
      {shown === "market" ? <Market /> : <Loaded query={skills}>{(all) => <SkillList skills={all} />}</Loaded>}
    </>
  );
}
