import { useTranslation } from "react-i18next";
import { toast } from "sonner";
import { useBackend } from "../api/backend";
import type { RoomId, Said } from "../api/bindings";
import type { Draft } from "../composer/draft";
import { purposeOf } from "./purpose";

/** Sends to a room. The router and the jobs must run in the process that serves them, so word is left for that one. */
export function useSend(room: RoomId, draft: Draft) {
  const { t } = useTranslation();
  const { api } = useBackend();
  return async (said: Said) => {
    const isServed = ["router", "job"].includes(purposeOf(room));
    // It is asked afresh, since another process may have begun or ended unannounced.
    const presence = isServed ? (await api.alwaysOn()).presence : "here";
    if (presence === "here") return api.send(room, said);
    await api.tell(room, said.text);
    if (presence === "off") toast(t("alwaysOn.kept"));
    if (said.attachments.length === 0) return;
    draft.restore({ text: "", attachments: said.attachments });
    toast(t("alwaysOn.wordsOnly"));
  };
}
