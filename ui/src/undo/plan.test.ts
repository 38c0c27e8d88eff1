import { expect, test } from "vitest";
import type { UndoItem, UndoStatus } from "../api/bindings";
import { groupPlan } from "./plan";

const item = (path: string, status: UndoStatus): UndoItem => ({
  path,
  status,
  is_folder: false,
  action: "revert",
  detail: null,
});

test("a failure stays in sight when the plan is loaded again, and a success gives way to a later edit", () => {
  const fresh = [item("locked", "ready"), item("edited", "edited_since"), item("shared", "unsure")];
  const groups = groupPlan(fresh, [item("locked", "failed"), item("edited", "done")]);
  expect(groups).toEqual({
    failed: [item("locked", "failed")],
    ready: [],
    unsure: [fresh[2]],
    spared: [fresh[1]],
    done: [],
  });
});

test("a move is one row, unless only one of its ends can be undone", () => {
  const move = (from: string, to: string, status: UndoStatus): UndoItem[] => [
    { ...item(from, "ready"), action: "restore", other_end: to },
    { ...item(to, status), action: "remove", other_end: from },
  ];
  const { ready, spared } = groupPlan([...move("a", "new/a", "ready"), ...move("b", "new/b", "edited_since")]);
  expect(ready.map(({ path, other_end }) => [path, other_end])).toEqual([
    ["new/a", "a"],
    ["b", undefined],
  ]);
  expect(spared.map(({ path }) => path)).toEqual(["new/b"]);
});
