import { t } from "i18next";
import type { Problem, Switch } from "../api/bindings";
import { toProblem } from "../api/problem";
import { LinkTrouble } from "../remote/trouble";

/** The cause and the cure, in the user's language. */
export function describeProblem(error: unknown): string {
  if (error instanceof LinkTrouble) return t(`link.trouble.${error.reason}`, { host: error.host });
  const problem = toProblem(error);
  if (problem.kind === "key_refused" && !problem.key_end) return t("problem.key_missing", { host: problem.host });
  if (problem.kind === "folder_not_allowed")
    return t(`problem.folder_not_allowed.${problem.why}`, { replace: problem });
  if (problem.kind === "unsupported") return t(`problem.unsupported.${problem.missing}`, { replace: problem });
  if (problem.kind === "sync_damaged") return t(`problem.sync_damaged.${problem.damage}`, { replace: problem });
  // Each sentence takes the fields of its own variant, which the tests check for every language.
  return t(`problem.${problem.kind}`, { replace: problem });
}

/** Why a key or a model was left, in a few words. Majlis is already seeing to the cure. */
export function describeCause({ kind }: Problem): string {
  switch (kind) {
    case "key_refused":
    case "no_balance":
    case "quota_spent":
    case "rate_limited":
    case "model_busy":
    case "unreachable":
      return t(`cause.${kind}`);
    default:
      return t("cause.other");
  }
}

export const describeSwitch = ({ model, key_end }: Switch) =>
  key_end === null ? t("note.switchedModel", { model }) : t("note.switchedKey", { end: key_end });
