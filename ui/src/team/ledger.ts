import type { Task } from "../api/bindings";

export interface Branch {
  task: Task;
  under: Branch[];
}

/** Each task under the one that gave it. One whose parent is no longer listed stands at the top. */
export function nest(ledger: Task[]): Branch[] {
  const branches = new Map(ledger.map((task): [string, Branch] => [task.id, { task, under: [] }]));
  const top: Branch[] = [];
  for (const branch of branches.values()) (branches.get(branch.task.parent ?? "")?.under ?? top).push(branch);
  return top;
}
