import { useTranslation } from "react-i18next";
import { useOverview, useSettingsChange } from "../api/overview";
import { ProblemNotice } from "../kit/Notice";
import { Toggle } from "../kit/Toggle";
import { SearchForm } from "./SearchForm";
import { SettingRow } from "./SettingRow";

export function WebSection() {
  const { t } = useTranslation();
  const { settings, search_key_end } = useOverview();
  const change = useSettingsChange();
  const allow = (allowed: boolean) =>
    change.mutate((api) => api.setWeb({ ...settings.web, allowed }, { kind: search_key_end ? "stored" : "none" }));
  return (
    <>
      <SettingRow label={t("settings.web.allow")} hint={t("settings.web.allowHint")}>
        <Toggle label={t("settings.web.allow")} on={settings.web.allowed} onChange={allow} />
      </SettingRow>
      <ProblemNotice error={change.error} />
      {settings.web.allowed && <SearchForm />}
    </>
  );
}
