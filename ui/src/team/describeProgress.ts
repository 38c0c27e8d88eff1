import { t } from "i18next";
import type { Activity } from "../api/bindings";
import { isolate } from "../i18n/isolate";

/** How far a connector says that it has got. Without a total, its count means nothing to the user. */
export function describeProgress({ message, done, total }: Extract<Activity, { kind: "progress" }>): string {
  const words = message.trim() ? isolate(message.trim()) : t("activity.working");
  return total ? `${words} · ${t("activity.progress", { share: Math.min(1, done / total) })}` : words;
}
