import {
  CalendarClock,
  CalendarDays,
  Folder,
  GitPullRequest,
  Mail,
  Send,
  Webhook,
  type LucideIcon,
} from "lucide-react";
import type { SourceSettings } from "../api/bindings";

export type Kind = SourceSettings["kind"];
export type SourceOf<K extends Kind> = Extract<SourceSettings, { kind: K }>;

export const ICONS: Record<Kind, LucideIcon> = {
  email: Mail,
  telegram: Send,
  calendar: CalendarDays,
  schedule: CalendarClock,
  folder: Folder,
  github: GitPullRequest,
  webhook: Webhook,
};

export const KINDS = Object.keys(ICONS) as Kind[];

/** Whether its events are other people's words, and can be answered. */
export const hasSenders = (kind: Kind): kind is "email" | "telegram" | "github" | "webhook" =>
  kind !== "schedule" && kind !== "folder" && kind !== "calendar";

export const ownZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;

/** One on which nobody counts, and that grants nothing. */
export function blankSource(kind: Kind): SourceSettings {
  const common = {
    name: "",
    policy: "candidate" as const,
    allow: [],
    style: null,
    workspace: null,
    daily_tokens: null,
    library: false,
    connectors: false,
    secrets: [],
    machines: [],
  };
  switch (kind) {
    case "webhook":
      return { ...common, kind, reply_url: null };
    case "schedule":
      return {
        ...common,
        kind,
        when: "0 9 * * 1-5",
        zone: ownZone(),
        task: "",
        thread: null,
        late_minutes: null,
        asked_in: null,
      };
    case "folder":
      return { ...common, kind, path: "" };
    case "calendar":
      return { ...common, kind, minutes_before: null };
    case "telegram":
      return { ...common, kind, api_url: null };
    case "email":
      return { ...common, kind, address: "", user: null, imap: "", smtp: "" };
    case "github":
      return { ...common, kind, repositories: [], webhook: false, api_url: null };
  }
}

/** A list is typed one to a line, or with commas. */
export const entriesOf = (lines: string[]) =>
  lines
    .flatMap((line) => line.split(/[,，،]/))
    .map((entry) => entry.trim())
    .filter(Boolean);

/** As typed, without the blanks around and between. */
export function tidied(source: SourceSettings): SourceSettings {
  const trimmed = Object.fromEntries(
    Object.entries(source).map(([name, value]) => [name, typeof value === "string" ? value.trim() : value]),
  ) as SourceSettings;
  const tidy = { ...trimmed, allow: entriesOf(source.allow) };
  return tidy.kind === "github" ? { ...tidy, repositories: entriesOf(tidy.repositories) } : tidy;
}
