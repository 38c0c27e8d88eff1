import type { Member } from "../api/bindings";
import { agentOf, isSame } from "../team/members";
import type { Row } from "./rows";

/** Shows each call that gave work as that work. Named agents' tasks that are adjacent share a row. */
export function placeWork(rows: Row[]): Row[] {
  const placed: Row[] = [];
  for (const row of rows) {
    const { key, author } = row;
    const work = row.kind === "step" ? row.step.work : undefined;
    const last = placed.at(-1);
    if (!work) placed.push(row);
    else if (work.manner === "hand_off") placed.push({ kind: "hand_off", key, author, work });
    else if (agentOf(work.member) === null) placed.push({ kind: "worker", key, author, work });
    else if (last?.kind === "tasks" && isSame(last.author, author)) last.tasks.push(work);
    else placed.push({ kind: "tasks", key, author, tasks: [work] });
  }
  return placed;
}

/** Taking the floor back starts a run with a message that only names the commander. The divider says as much. */
export const dropSummons = (rows: Row[]) =>
  rows.filter((row, index) => {
    const next = rows[index + 1];
    const isBare = row.kind === "said" && row.sent.said.text === "@commander" && !row.sent.said.attachments.length;
    return !(isBare && next?.kind === "note" && next.note.kind === "floor_returned");
  });

/** Names a speaker where another spoke last. The user's own words do not interrupt the `host`. */
export function introduceSpeakers(rows: Row[], host: Member): Row[] {
  let speaker: Member | null = host;
  return rows.map((row) => {
    if (row.kind === "said" && speaker && !isSame(speaker, host)) speaker = null;
    if (!isSpoken(row)) return row;
    const introduces = speaker === null || !isSame(speaker, row.author);
    // The cards hold other members' words.
    speaker = row.kind === "tasks" ? null : row.author;
    return introduces ? { ...row, introduces } : row;
  });
}

/** The other rows name their member in their own sentence, or are the user's or Majlis's. */
function isSpoken(row: Row) {
  if (row.author === "user" || row.author === "system") return false;
  if (row.kind === "triggers" || row.kind === "arrival") return false;
  if (row.kind === "note") return row.note.kind !== "finished" && row.note.kind !== "floor_returned";
  return row.kind !== "consent" && row.kind !== "hand_off" && row.kind !== "report";
}
