import { expect, test } from "vitest";
import type { Outcome } from "../api/bindings";
import { finished } from "../testing/messages";
import { describeEnding } from "./describeEnding";

test.each<[Partial<Outcome>, string | null]>([
  [{}, null],
  [{ state: "stopped", reason: "cancelled" }, "This task was stopped before it had finished."],
  [{ state: "cut", reason: "cancelled" }, "The run was stopped before this task had finished."],
  [{ state: "cut", reason: "usage_unknown" }, "The run ended before this task had finished."],
  [{ state: "failed", reason: "repeat" }, "It kept repeating the same step, so Majlis stopped it."],
  [
    { state: "failed", reason: "model_error", problem: { kind: "empty_reply" } },
    "The model replied with nothing. Ask again, or choose another model.",
  ],
])("%j", (part, why) => {
  const outcome = finished("worker-1", part);
  expect(describeEnding({ state: outcome.state, outcome })).toBe(why);
});
