import { useEffect } from "react";
import { toast } from "sonner";
import { useBackend } from "../api/backend";
import type { Notice } from "../api/bindings";
import { splitIsolates } from "../i18n/isolate";
import { alwaysOnTab, useNavigation } from "../shell/navigation";
import { tabOf, titleOf } from "./notices";

/** Makes system notifications of the notices that the user would otherwise miss. */
export function useAnnouncements() {
  const { host, listen } = useBackend();
  useEffect(
    () =>
      listen((batch) => {
        for (const { event } of batch) {
          if (event.type !== "notice" || event.is_silent || isInSight(event.notice)) continue;
          const title = titleOf(event.notice);
          // Some desktops draw the marks that isolate a name, and some have no place for notifications at all.
          host.notify(splitIsolates(title).join(""), event.notice.detail).catch(() => toast(title));
        }
      }),
    [host, listen],
  );
}

function isInSight(notice: Notice) {
  const now = useNavigation.getState();
  if (document.hidden || !document.hasFocus() || now.dialog) return false;
  const tab = alwaysOnTab(now);
  if (tab) return tab === "notices" || tab === tabOf(notice);
  return now.room === notice.subject;
}
