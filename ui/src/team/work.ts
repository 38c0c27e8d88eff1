import type { Assignment, Member, Message, Outcome, Task, TaskState } from "../api/bindings";

/** A task, as the messages of its giver tell it. */
export interface Work extends Pick<Assignment, "task" | "member" | "manner" | "brief"> {
  giver: Member;
  state: TaskState;
  /** Null while it works, and if the app closed under it. */
  outcome: Outcome | null;
  /** Moved forward by any pause before a resume, so that the time since is time worked. */
  began: number;
  ended: number | null;
}

/** The tasks that these messages give, by id. Unless `running`, those with no outcome were cut off. */
export function collectWork(messages: Message[], running: boolean): Map<string, Work> {
  const given = new Map<string, Work>();
  const cutOff = () => given.forEach((work) => work.state === "working" && (work.state = "cut"));
  for (const { author, at, body } of messages) {
    if (body.kind === "report") cutOff();
    if (body.kind === "assigned") {
      const { task, member, manner, brief } = body;
      const begun = { state: "working", outcome: null, began: at, ended: null } as const;
      given.set(task, { task, member, manner, brief, giver: author, ...begun });
    }
    if (body.kind !== "continued" && body.kind !== "finished") continue;
    const work = given.get(body.task);
    if (!work) continue;
    const worked = (work.ended ?? work.began) - work.began;
    if (body.kind === "continued")
      Object.assign(work, { state: "working", outcome: null, began: at - worked, ended: null });
    // An interruption is recorded when Majlis next opens, which says nothing of when it happened.
    else Object.assign(work, { state: body.state, outcome: body, ended: body.reason === "interrupted" ? null : at });
  }
  if (!running) cutOff();
  return given;
}

/** What the ledger alone knows of a task whose messages are not loaded. */
export const workFromLedger = ({ id, member, manner, brief, giver, state, began, ended }: Task): Work => ({
  task: id,
  member,
  manner,
  brief,
  giver,
  state,
  outcome: null,
  began,
  ended,
});
