import { useMemo } from "react";
import { useTranslation } from "react-i18next";
import { useRoom, useSpeakers } from "./roomContext";
import { isRunning } from "./roomState";
import { RowList } from "./RowList";
import { buildRows } from "./rows";

export function Transcript() {
  const { t } = useTranslation();
  const messages = useRoom((state) => state.thread.messages);
  const running = useRoom(isRunning);
  const speakers = useSpeakers(null);
  const rows = useMemo(() => buildRows(messages, running ? { speakers } : null), [messages, running, speakers]);
  return <RowList task={null} label={t("conversation.label")} rows={rows} />;
}
