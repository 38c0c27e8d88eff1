import { screen } from "@testing-library/react";
import { expect, test, vi } from "vitest";
import type { Plan, PlanDraft } from "../api/bindings";
import { pageText, press, showWith } from "../testing/window";
import { PlanDialog } from "./PlanDialog";

const PLAN: Plan = { goal: "Match them", steps: [{ skill: "reconcile", arguments: { key: "Invoice" } }] };
const [PASSED, FAILED] = [true, false].map((passed) => ({ passed, reasons: [] }));

function show(part: Partial<PlanDraft> = {}) {
  const usage = { input: 900, output: 100, cache_read: 0, cache_write: 0, cost: null };
  const draft_plan = { plan: PLAN, missing: null, well_formed: PASSED, fits_goal: PASSED, usage, ...part };
  const onRun = vi.fn();
  const host = { pickFiles: () => Promise.resolve(["/old.json"]), pickSavePath: () => Promise.resolve("/new.json") };
  const dialog = <PlanDialog workspace="/w" goal="Match them" onGoalChange={vi.fn()} onRun={onRun} onClose={vi.fn()} />;
  return { onRun, ...showWith(dialog, { draft_plan, read_plan: PLAN, skills: [] }, host) };
}

test.each<[string, Partial<PlanDraft>, string[]]>([
  ["sound", {}, ["Back", "Save as a file…", "Run the plan"]],
  ["doubted", { fits_goal: FAILED }, ["Back", "Save as a file…", "Run it anyway"]],
  ["unjudged", { fits_goal: null }, ["Back", "Save as a file…", "Run the plan"]],
  ["malformed", { well_formed: FAILED }, ["Back"]],
  ["empty", { plan: { ...PLAN, steps: [] }, missing: "A rate", well_formed: null, fits_goal: null }, ["Back"]],
])("a plan that is %s shows its tokens, and offers only what can be done with it", async (kind, draft, buttons) => {
  show(draft);
  await press("Make the plan");
  await expect.poll(pageText).toContain("1K tokens");
  expect(screen.getAllByRole("button").map(({ textContent }) => textContent)).toEqual(buttons);
  expect(pageText().includes("What is missing: A rate")).toBe("missing" in draft);
  expect(pageText().includes("could not be judged")).toBe(kind === "unjudged");
});

test("a plan is saved where the system's picker says", async () => {
  const { calls } = show();
  await press("Make the plan");
  await press("Save as a file…");
  await expect.poll(() => calls).toContainEqual(["save_plan", { plan: PLAN, path: "/new.json" }]);
});

test("a saved plan is opened and run with no model", async () => {
  const { calls, onRun } = show();
  await press("Open a saved plan…");
  await press("Run the plan");
  expect(onRun.mock.calls).toEqual([[PLAN]]);
  expect(calls.map(([method]) => method)).not.toContain("draft_plan");
});
