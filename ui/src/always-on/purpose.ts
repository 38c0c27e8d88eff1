import type { RoomId, Terms } from "../api/bindings";

export const ROUTER: RoomId = "always-on";
export const WATCHDOG: RoomId = "watchdog";

/** What a room is for, which its id tells. */
export function purposeOf(room: RoomId) {
  if (room === ROUTER) return "router";
  if (room === WATCHDOG) return "watchdog";
  return /^worker-\d+$/.test(room) ? "job" : "ordinary";
}

/** Whether it is a tab of the always-on page, where there is only talk. */
export const isHosted = (room: RoomId) => room === ROUTER || room === WATCHDOG;

/** Whether these are the terms of the run that applies an accepted draft. Only Majlis sets that, so it has no type here. */
export const appliesDraft = (terms: Terms | undefined) => terms !== undefined && "applies_draft" in terms;
