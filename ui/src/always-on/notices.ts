import { t } from "i18next";
import type { Notice } from "../api/bindings";
import { showAlwaysOn, showRoom, showSettings, type AlwaysOnTab } from "../shell/navigation";
import { commanderName, workerName } from "../team/members";
import { revealHidden } from "../text/hidden";
import { withoutMarks } from "../text/marks";
import { purposeOf, ROUTER } from "./purpose";

export function titleOf({ kind, subject }: Notice): string {
  const name =
    subject === "" || subject === ROUTER ? commanderName(ROUTER) : (workerName(subject) ?? revealHidden(subject));
  return t(`notices.kind.${kind}`, { name });
}

export const detailOf = ({ kind, detail }: Notice) =>
  kind === "said" || kind === "offered" ? withoutMarks(detail) : detail;

/** The tab that shows what it is about. A source's trouble has none. */
export function tabOf({ kind, subject }: Notice): AlwaysOnTab | null {
  if (kind === "not_delivered") return "outbox";
  if (kind === "over_budget" || kind === "source_down") return null;
  if (purposeOf(subject) === "job") return "jobs";
  return subject === "" || subject === ROUTER ? "assistant" : null;
}

export function showSubject(notice: Notice) {
  const tab = tabOf(notice);
  if (tab === null) showSettings(notice.kind === "sync_failed" ? "sync" : "alwaysOn");
  else if (tab === "jobs") showRoom(notice.subject);
  else showAlwaysOn(tab);
}
