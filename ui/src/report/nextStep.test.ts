import { expect, test } from "vitest";
import type { RunReport, StopReason } from "../api/bindings";
import { report } from "../testing/messages";
import { nextStep, type NextStep } from "./nextStep";

const cutOff: Partial<RunReport> = {
  operations: [{ member: "commander", call: "a", tool: "bash", subject: "mv a b", state: "uncertain" }],
};

test.each<[StopReason, Partial<RunReport>, NextStep | null]>([
  ["answered", {}, null],
  ["answered", { denied: ["network"] }, "allow"],
  ["answered", { denied: ["outside"] }, null],
  ["unsupported", { denied: ["delete"] }, "allow"],
  ["budget", { denied: ["network"] }, "raise"],
  ["step_limit", {}, "raise"],
  ["repeat", { problem: { kind: "skill_repeated", skill: "reconcile", allowed: 1 } }, "raise"],
  ["repeat", {}, "continue"],
  ["usage_unknown", {}, "unbudget"],
  ["cancelled", {}, "continue"],
  ["cancelled", cutOff, "settle"],
  ["interrupted", cutOff, "settle"],
  ["check_failed", {}, "continue"],
])("%s with %j leads to %s", (reason, part, step) => {
  expect(nextStep(report(reason, part))).toBe(step);
});
