import { useEffect } from "react";
import { useTranslation } from "react-i18next";
import { useBackend } from "../api/backend";
import { useOverview } from "../api/overview";

/** Keeps an icon in the tray while the always-on room or the link is on. */
export function useTray() {
  const { t } = useTranslation();
  const { host } = useBackend();
  const { always_on, link } = useOverview().settings;
  const on = always_on.on || link.on;
  useEffect(() => {
    const words = t("alwaysOn.tray", { returnObjects: true });
    // Where none can be made, closing the window quits as it always does.
    host.setTray(on ? words : null).catch(() => {});
  }, [host, on, t]);
}
