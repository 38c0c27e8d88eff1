import { useTranslation } from "react-i18next";
import { useOverview, useSettingsChange } from "../api/overview";
import { OptionRow } from "../kit/OptionRow";
import { Toggle } from "../kit/Toggle";
import { toastProblem } from "../kit/toastProblem";

export function MemorySwitches() {
  const { t } = useTranslation();
  const { memory, library, models } = useOverview().settings;
  const { mutate } = useSettingsChange();
  // With folders in the library, the model has been announced and fetched already.
  const mayDownload = library.by_meaning && !models.embedding && library.folders.length === 0;
  return (
    <div className="space-y-2">
      <div className="card divide-y">
        {(["remembers", "learns"] as const).map((name) => (
          <OptionRow key={name} label={t(`memory.${name}.title`)} hint={t(`memory.${name}.hint`)}>
            <Toggle
              label={t(`memory.${name}.title`)}
              on={memory[name]}
              onChange={(on) => mutate((api) => api.setMemory({ ...memory, [name]: on }), { onError: toastProblem })}
            />
          </OptionRow>
        ))}
      </div>
      {mayDownload && <p className="px-3.5 text-xs text-muted">{t("memory.download")}</p>}
    </div>
  );
}
