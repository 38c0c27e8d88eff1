import { SlidersHorizontal, Star, Trash2 } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { Models, ModelSettings, Role } from "../../api/bindings";
import { useOverview, useSettingsChange } from "../../api/overview";
import { Button } from "../../kit/Button";
import type { Action } from "../../kit/Menu";
import { toastProblem } from "../../kit/toastProblem";
import { identity } from "../../model/models";
import { SettingGroup } from "../SettingGroup";
import { ModelRow } from "./ModelRow";
import { reorderActions } from "./reorder";

interface Props {
  purpose: Role;
  onChoose: () => void;
  onOverride: (model: ModelSettings) => void;
}

/** The model that has a role, or for the fallbacks, each in its order. */
export function RoleGroup({ purpose, onChoose, onOverride }: Props) {
  const { t } = useTranslation();
  const { models } = useOverview().settings;
  const { mutate } = useSettingsChange();
  const save = (part: Partial<Models>) =>
    mutate((api) => api.setModels({ ...models, ...part }), { onError: toastProblem });
  const members = purpose === "fallback" ? models.fallbacks : [models[purpose]].filter((model) => model !== null);
  const keep = (kept: ModelSettings[]) =>
    save(purpose === "fallback" ? { fallbacks: kept } : { [purpose]: kept[0] ?? null });
  const isBuiltIn = purpose === "embedding" && members.length === 0;
  const label = t(`settings.model.role.${purpose}.title`);
  const verb = t(
    purpose === "fallback" ? "common.add" : members.length || isBuiltIn ? "common.change" : "common.choose",
  );

  function actionsFor(model: ModelSettings, index: number): Action[] {
    const promote = () =>
      save({ main: model, fallbacks: members.toSpliced(index, 1, ...(models.main ? [models.main] : [])) });
    return [
      ...reorderActions(members, index, keep),
      ...(purpose === "fallback" ? [{ label: t("settings.model.makeMain"), icon: Star, run: promote }] : []),
      { label: t("settings.model.override"), icon: SlidersHorizontal, run: () => onOverride(model) },
      { label: t("common.remove"), icon: Trash2, danger: true, run: () => keep(members.toSpliced(index, 1)) },
    ];
  }

  const action = (
    <Button
      small
      tone={purpose === "main" && !models.main ? "primary" : "plain"}
      aria-label={`${verb}: ${label}`}
      onClick={onChoose}
    >
      {verb}
    </Button>
  );
  return (
    <SettingGroup label={label} hint={t(`settings.model.role.${purpose}.hint`)} action={action}>
      {isBuiltIn && (
        <li className="px-3.5 py-2">
          <span className="block font-medium">{t("local.here")}</span>
          <span className="block text-xs text-muted">{t("settings.model.builtInEmbedding")}</span>
        </li>
      )}
      {members.map((model, index) => (
        <ModelRow key={identity(model)} model={model} actions={actionsFor(model, index)} />
      ))}
    </SettingGroup>
  );
}
