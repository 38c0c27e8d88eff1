import { MessageSquare } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { MemoryEntry } from "../api/bindings";
import { useOverview } from "../api/overview";
import { formatDate } from "../i18n/format";
import { Badge } from "../kit/Badge";
import { Facts } from "../kit/Facts";
import { showRoom } from "../shell/navigation";
import { memberName } from "../team/members";

const TONES = { withheld: "warn", inPrompt: "accent", bySearch: "plain" } as const;

/** Whether agents see an entry, who wrote it and when, whom it is for, and the room that it came from. */
export function Provenance({ entry: { memory, room_title, is_in_prompt } }: { entry: MemoryEntry }) {
  const { t, i18n } = useTranslation();
  const { remembers } = useOverview().settings.memory;
  const { author, at, room, audience, is_withheld } = memory;
  const state = is_withheld ? "withheld" : is_in_prompt ? "inPrompt" : "bySearch";
  const facts = [
    author === "user" ? t("memory.byYou") : t("memory.by", { name: memberName(author) }),
    formatDate(at, i18n.language),
    audience === null ? t("memory.private") : t("memory.audience", { audience }),
    room !== null && room_title === null && t("memory.roomGone"),
  ];
  return (
    <div className="flex flex-wrap items-center gap-x-2.5 gap-y-1 text-xs wrap-anywhere text-muted">
      {(remembers || is_withheld) && <Badge tone={TONES[state]}>{t(`memory.state.${state}`)}</Badge>}
      <p>
        <Facts facts={facts} />
      </p>
      {room !== null && room_title !== null && (
        <button
          type="button"
          title={t("passage.openRoom")}
          onClick={() => showRoom(room)}
          className="flex h-6 max-w-56 min-w-0 items-center gap-1 rounded font-medium text-accent hover:underline"
        >
          <MessageSquare className="size-3" />
          <bdi className="name">{room_title || t("rooms.untitled")}</bdi>
        </button>
      )}
    </div>
  );
}
