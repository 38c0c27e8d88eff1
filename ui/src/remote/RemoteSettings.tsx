import { useTranslation } from "react-i18next";
import type { Remote } from "../api/transport";
import { Button } from "../kit/Button";
import { Prompt } from "../kit/Prompt";
import { AppearanceSection } from "../settings/AppearanceSection";
import { SettingRow } from "../settings/SettingRow";
import { closeDialog } from "../shell/navigation";
import { LeaveButton } from "./LeaveButton";

/** The few settings that are this device's own. */
export function RemoteSettings({ remote }: { remote: Remote }) {
  const { t } = useTranslation();
  return (
    <Prompt title={t("settings.title")} onClose={closeDialog}>
      <p className="text-sm text-muted">{t("link.settingsHint")}</p>
      <AppearanceSection />
      <SettingRow label={t("link.pairedWith")} hint={remote.address}>
        <LeaveButton remote={remote} />
      </SettingRow>
      <div className="flex justify-end border-t pt-4">
        <Button onClick={closeDialog}>{t("common.close")}</Button>
      </div>
    </Prompt>
  );
}
