import type { UndoAction, UndoItem, UndoStatus } from "../api/bindings";

const GROUP_OF = {
  failed: "failed",
  ready: "ready",
  unsure: "unsure",
  edited_since: "spared",
  not_kept: "spared",
  done: "done",
  already: "done",
} as const satisfies Record<UndoStatus, string>;

export type Group = (typeof GROUP_OF)[UndoStatus];

/** A plan in the order in which it is read. A fresh plan knows nothing of what failed, so that is laid over it. */
export function groupPlan(items: UndoItem[], lastOutcome: UndoItem[] = []): Record<Group, UndoItem[]> {
  const failures = new Map(lastOutcome.filter(({ status }) => status === "failed").map((item) => [item.path, item]));
  const groups: Record<Group, UndoItem[]> = { failed: [], ready: [], unsure: [], spared: [], done: [] };
  for (const planned of items) {
    const item = failures.get(planned.path) ?? planned;
    groups[GROUP_OF[item.status]].push(item);
  }
  return {
    ...groups,
    ready: joinMoves(groups.ready),
    unsure: joinMoves(groups.unsure),
    done: joinMoves(groups.done, "remove"),
  };
}

/** A move is one row, at the path where the file is now. A half whose other end fares differently stands alone. */
function joinMoves(items: UndoItem[], hidden: UndoAction = "restore"): UndoItem[] {
  const paths = new Set(items.map(({ path }) => path));
  return items
    .map((item) => (item.other_end && !paths.has(item.other_end) ? { ...item, other_end: undefined } : item))
    .filter(({ action, other_end }) => !(other_end && action === hidden));
}
