import { useBackend } from "../api/backend";
import type { RoomId, Said } from "../api/bindings";
import { purposeOf } from "./purpose";
import { useStatus } from "./useAlwaysOn";

/** Sends to a room. The router and the jobs must run in the process that serves them, so word is left for that one. */
export function useSend(room: RoomId) {
  const { api } = useBackend();
  const isServed = ["router", "job"].includes(purposeOf(room));
  const isElsewhere = useStatus(isServed).data?.presence === "elsewhere";
  return async (said: Said) => {
    if (!isServed || !isElsewhere || said.attachments.length > 0) return api.send(room, said);
    await api.tell(room, said.text);
    await api.saveDraft(room, { text: "", attachments: [] });
  };
}
