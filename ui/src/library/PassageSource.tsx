import { MessageSquare } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { Passage } from "../api/bindings";
import { describePlace } from "../files/describePlace";
import { FileIcon } from "../files/FileIcon";

/** The file or the conversation that a passage is from, and where in it. */
export function PassageSource({ passage: { room, path, title, place } }: { passage: Passage }) {
  const { t } = useTranslation();
  return (
    <span className="flex min-w-0 items-center gap-2">
      {room ? <MessageSquare className="text-muted" /> : <FileIcon path={path} />}
      <bdi className="name font-medium">{title || t("rooms.untitled")}</bdi>
      <span className="max-w-1/2 shrink-0 truncate text-sm font-normal text-muted">
        {room ? t("conversation.label") : place && describePlace(place)}
      </span>
    </span>
  );
}
