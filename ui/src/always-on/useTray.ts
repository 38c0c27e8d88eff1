import { getFixedT } from "i18next";
import { useEffect } from "react";
import { useBackend } from "../api/backend";
import { useOverview } from "../api/overview";
import { resolveLanguage } from "../i18n";

/** Keeps an icon in the tray while the always-on room or the link is on. */
export function useTray() {
  const { host } = useBackend();
  const { always_on, link, appearance } = useOverview().settings;
  const on = always_on.on || link.on;
  // The page takes up its language only after it is first drawn.
  const language = resolveLanguage(appearance.language);
  useEffect(() => {
    const words = getFixedT(language)("alwaysOn.tray", { returnObjects: true });
    // Where none can be made, closing the window quits as it always does.
    host.setTray(on ? words : null).catch(() => {});
  }, [host, on, language]);
}
