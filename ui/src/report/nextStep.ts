import type { Category, RunReport } from "../api/bindings";

export type NextStep = "settle" | "raise" | "unbudget" | "allow" | "continue";

export const uncertainOf = ({ operations }: RunReport) => operations.filter(({ state }) => state === "uncertain");

/** What was refused, and can be granted to a run beforehand. */
export const grantableOf = ({ denied }: RunReport): Category[] =>
  (["network", "delete"] as const).filter((category) => denied.includes(category));

/** The one thing that helps a room's last run to go on, if anything does. */
export function nextStep(report: RunReport): NextStep | null {
  const { reason, problem } = report;
  if (reason === "uncertain" || (reason !== "answered" && uncertainOf(report).length > 0)) return "settle";
  if (reason === "budget" || reason === "step_limit" || problem?.kind === "skill_repeated") return "raise";
  if (reason === "usage_unknown") return "unbudget";
  // These were cut short, and allowing something would not be what lets them go on.
  if (reason === "cancelled" || reason === "interrupted" || reason === "model_error") return "continue";
  if (grantableOf(report).length > 0) return "allow";
  return reason === "answered" || reason === "unsupported" ? null : "continue";
}

/** It sends terms that are more than limits, which only the computer that runs Majlis may. */
export function grantsSomething(step: NextStep | null, { terms }: RunReport) {
  const { checks, allow, audience, max_repeats, plan, applies_draft } = terms;
  const isPlain = checks.length + allow.length === 0 && !(audience || max_repeats || plan || applies_draft);
  return step === "allow" || (step === "unbudget" && !isPlain);
}
