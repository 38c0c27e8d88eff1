import { useMemo, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { quieten } from "../always-on/arrivals/quieten";
import { useRoom, useRoomSession, useSpeakers } from "./roomContext";
import { isRunning } from "./roomState";
import { RowList } from "./RowList";
import { buildRows } from "./rows";

/** `empty` stands in for a conversation that has yet to begin. */
export function Transcript({ empty }: { empty?: ReactNode }) {
  const { t } = useTranslation();
  const { id } = useRoomSession();
  const messages = useRoom((state) => state.thread.messages);
  const running = useRoom(isRunning);
  const speakers = useSpeakers(null);
  const rows = useMemo(
    () => quieten(buildRows(messages, running ? { speakers } : null), id),
    [id, messages, running, speakers],
  );
  if (empty && messages.length === 0)
    return <div className="grid min-h-0 flex-1 content-center overflow-y-auto">{empty}</div>;
  return <RowList task={null} label={t("conversation.label")} rows={rows} />;
}
