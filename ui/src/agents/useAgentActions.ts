import { useTranslation } from "react-i18next";
import { toast } from "sonner";
import { useBackend } from "../api/backend";
import type { AgentFile } from "../api/bindings";
import { firstDraft } from "../composer/useDraft";
import { toastProblem } from "../kit/toastProblem";
import { showRoom } from "../shell/navigation";
import { agentName } from "../team/members";
import { useRosterChange } from "./roster";

/** How long, in milliseconds, a deletion can be undone. */
const UNDO_WINDOW = 15_000;

/** The mention that the last chat was begun with, which gives way to the next if it was never sent. */
let lastOpening = "";

export function useAgentActions({ name, origin, text, profile }: AgentFile) {
  const { t } = useTranslation();
  const { api } = useBackend();
  const { mutateAsync: change } = useRosterChange();

  async function chat() {
    const draft = await firstDraft(api);
    const written = draft.store.getState().text;
    const rest = written.startsWith(lastOpening) ? written.slice(lastOpening.length) : written;
    lastOpening = `@${name} `;
    draft.setText(lastOpening + rest);
    showRoom(null);
  }

  async function remove() {
    await change(() => api.deleteAgent(name));
    const undo = () => void change(() => api.saveAgentText(name, text)).catch(toastProblem);
    toast(t(origin === "edited" ? "agents.wasReset" : "agents.deleted", { name: agentName(name) }), {
      duration: UNDO_WINDOW,
      action: profile && { label: t("undo.undo.verb"), onClick: undo },
    });
  }

  return { chat: () => void chat().catch(toastProblem), remove: () => void remove().catch(toastProblem) };
}
