import { useTranslation } from "react-i18next";
import { useBackend } from "../api/backend";
import type { Skill } from "../api/bindings";
import { keys } from "../api/cache";
import { useOverview, useSettingsChange } from "../api/overview";
import { toastProblem } from "../kit/toastProblem";
import { Toggle } from "../kit/Toggle";
import { useSkillsChange } from "./useSkills";

/** One that is broken or shadowed is not used either way, so it has none. */
export function SkillSwitch({ skill: { name, is_on, broken, shadowed_by } }: { skill: Skill }) {
  const { t } = useTranslation();
  const change = useSkillsChange();
  if (broken || shadowed_by) return null;
  return (
    <Toggle
      label={t("common.use", { name })}
      on={is_on}
      onChange={(on) => change.mutate((api) => api.switchSkill(name, on), { onError: toastProblem })}
    />
  );
}

export function GlobalSwitch() {
  const { t } = useTranslation();
  const { cache } = useBackend();
  const { global } = useOverview().settings.skills;
  const change = useSettingsChange();
  const turn = (on: boolean) =>
    change.mutate((api) => api.switchGlobalSkills(on), {
      onSuccess: () => void cache.invalidateQueries({ queryKey: keys.skills }),
      onError: toastProblem,
    });
  return <Toggle label={t("skills.useGlobal")} on={global} onChange={turn} />;
}
