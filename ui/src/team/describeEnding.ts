import { t } from "i18next";
import { describeProblem } from "../i18n/problems";
import type { Work } from "./work";

/** Why a task was left unfinished. Nothing, if it was not. */
export function describeEnding({ state, outcome }: Pick<Work, "state" | "outcome">): string | null {
  if (state === "working" || state === "done") return null;
  if (state === "stopped") return t("task.why.stopped");
  if (outcome?.problem) return describeProblem(outcome.problem);
  switch (outcome?.reason) {
    case "cancelled":
    case "interrupted":
    case "step_limit":
    case "budget":
    case "repeat":
    case "uncertain":
    case "unsupported":
    case "model_error":
      return t(`task.why.${outcome.reason}`);
    default:
      return t(`task.why.${state}`);
  }
}
