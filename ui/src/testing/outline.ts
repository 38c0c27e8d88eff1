import type { Member, Message } from "../api/bindings";
import { buildRows, isWaiting, type Row } from "../conversation/rows";
import { seatFrom, type Seat } from "../conversation/seats";
import { memberName } from "../team/members";
import type { Work } from "../team/work";
import { live } from "./messages";

export const seat = (member: Member, part: Partial<Seat> = {}): Seat => ({ ...seatFrom(live(member)), ...part });

export const runningWith = (seats: Seat[] | null) => seats && { speakers: seats.filter(({ task }) => task === null) };

/** A room's rows in a few words each, with the name wherever a speaker is introduced. */
export const outline = (messages: Message[], seats: Seat[] | null) =>
  buildRows(messages, runningWith(seats)).map(
    (row) => (row.introduces ? `${memberName(row.author)}: ` : "") + describe(row, seats),
  );

const stateOf = ({ task, state }: Work) => `${task} ${state}`;

function describe(row: Row, seats: Seat[] | null) {
  switch (row.kind) {
    case "said":
      return `${isWaiting(row.sent, seats) ? "waiting" : "said"} ${row.sent.said.text}`;
    case "prose":
      return `prose ${row.text ?? "(streaming)"}`;
    case "step":
      return `${row.step.call.id} ${row.step.status}`;
    case "tasks":
      return `cards ${row.tasks.map(stateOf).join(", ")}`;
    case "worker":
      return `line ${stateOf(row.work)}`;
    case "consent":
      return `${row.asked.request.id} ${row.asked.decision ?? "waiting"}`;
    case "note":
      return row.note.kind;
    default:
      return row.kind;
  }
}
