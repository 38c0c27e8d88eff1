import { useEffect } from "react";
import { useBackend } from "../api/backend";
import type { Notice, RoomId } from "../api/bindings";
import { splitIsolates } from "../i18n/isolate";
import { alwaysOnTab, useNavigation } from "../shell/navigation";
import { detailOf, tabOf, titleOf } from "./notices";

/** Makes system notifications of the notices that the user would otherwise miss. */
export function useAnnouncements() {
  const { host, listen } = useBackend();
  useEffect(() => {
    /** The rooms whose request for consent has yet to be followed by its notice. */
    const asking = new Set<RoomId>();
    return listen((batch) => {
      for (const { event } of batch) {
        if (event.type === "message" && event.message.body.kind === "asked") asking.add(event.message.room);
        if (event.type !== "notice") continue;
        const { notice, is_silent } = event;
        const hasDialog = notice.kind === "needs_you" && asking.delete(notice.subject);
        const isWatching = !document.hidden && document.hasFocus();
        if (is_silent || (isWatching && (hasDialog || isOnShow(notice)))) continue;
        // Some desktops would draw the marks that isolate a name. Others show no notifications, which leaves the list.
        host.notify(splitIsolates(titleOf(notice)).join(""), detailOf(notice)).catch(() => {});
      }
    });
  }, [host, listen]);
}

function isOnShow(notice: Notice) {
  const now = useNavigation.getState();
  if (now.dialog) return false;
  const tab = alwaysOnTab(now);
  return tab ? tab === "notices" || tab === tabOf(notice) : now.room === notice.subject;
}
