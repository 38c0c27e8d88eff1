import type { RoomId } from "../../api/bindings";
import type { Row } from "../../conversation/rows";
import { isHosted } from "../purpose";

/** Joins adjacent triggers. Where there is only talk, a run gets a card only while it stands unfinished. */
export function quieten(rows: Row[], room: RoomId): Row[] {
  const kept: Row[] = [];
  for (const row of rows) {
    if (row.kind === "report" && isHosted(room) && (row.card.report.reason === "answered" || !row.card.latest))
      continue;
    const last = kept.at(-1);
    if (row.kind === "triggers" && last?.kind === "triggers") last.triggers.push(...row.triggers);
    else kept.push(row.kind === "triggers" ? { ...row, triggers: [...row.triggers] } : row);
  }
  return kept;
}
