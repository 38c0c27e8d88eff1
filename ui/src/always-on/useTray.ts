import { useEffect } from "react";
import { useTranslation } from "react-i18next";
import { useBackend } from "../api/backend";
import { useOverview } from "../api/overview";

/** Keeps an icon in the tray while the always-on room is on. */
export function useTray() {
  const { t } = useTranslation();
  const { host } = useBackend();
  const { on } = useOverview().settings.always_on;
  const [tooltip, open, quit] = [t("alwaysOn.tray.tooltip"), t("alwaysOn.tray.open"), t("alwaysOn.tray.quit")];
  useEffect(() => {
    // Where none can be made, closing the window quits as it always does.
    host.setTray(on ? { tooltip, open, quit } : null).catch(() => {});
  }, [host, on, tooltip, open, quit]);
}
