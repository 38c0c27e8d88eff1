import { t } from "i18next";
import type { Api, RunReport, Settlement, Terms } from "../api/bindings";
import { toProblem } from "../api/problem";
import { saveAgain } from "../composer/useDraft";
import { NO_TERMS } from "../terms/terms";

/** Asks for a new run that is held to the old one's terms, but for `changes`. */
export async function askToContinue(api: Pick<Api, "send">, { room, terms }: RunReport, changes: Partial<Terms>) {
  await api.send(room, { text: t("run.continueMessage"), attachments: [], terms: { ...terms, ...changes } });
  // Sending clears the stored draft, but this message was not the draft.
  saveAgain(api, room);
}

/** Goes on with the run itself, or with a message if the room has moved past it. */
export async function resume(
  api: Pick<Api, "send" | "resume">,
  report: RunReport,
  changes: Partial<Terms> = {},
  settlement: Settlement | null = null,
) {
  try {
    await api.resume(report.run, { ...NO_TERMS, ...changes }, settlement);
  } catch (error) {
    // A message could not carry the user's word on an operation.
    if (toProblem(error).kind !== "run_superseded" || settlement) throw error;
    await askToContinue(api, report, changes);
  }
}
