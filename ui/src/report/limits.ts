import type { RunReport } from "../api/bindings";
import { MOST_REPEATS, MOST_STEPS, MOST_TOKENS } from "../terms/terms";
import { tokensOf } from "../usage/figures";

/** The limit that stopped a run, and how much of it was used. */
export function limitOf({ reason, problem, usage, steps }: RunReport) {
  if (reason === "budget")
    return { name: "budget", term: "budget_tokens", used: tokensOf(usage), most: MOST_TOKENS } as const;
  if (problem?.kind === "skill_repeated")
    return { name: "repeats", term: "max_repeats", used: problem.allowed, most: MOST_REPEATS } as const;
  return { name: "steps", term: "max_steps", used: steps, most: MOST_STEPS } as const;
}
