import type { RoomHit } from "../api/bindings";

type Day = "today" | "yesterday" | "week" | "earlier";

const midnight = (time: number) => new Date(time).setHours(0, 0, 0, 0);

function dayOf(time: number, now: number): Day {
  // Rounded, because a day on which the clocks change is not 24 hours long.
  const days = Math.round((midnight(now) - midnight(time)) / 86_400_000);
  if (days <= 0) return "today";
  if (days === 1) return "yesterday";
  return days <= 7 ? "week" : "earlier";
}

export function groupByDay(hits: RoomHit[], now = Date.now()): [Day, RoomHit[]][] {
  const groups = new Map<Day, RoomHit[]>();
  for (const hit of hits) {
    const day = dayOf(hit.room.updated, now);
    if (!groups.has(day)) groups.set(day, []);
    groups.get(day)!.push(hit);
  }
  return [...groups];
}
