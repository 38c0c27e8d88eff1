import type { Problem } from "../api/bindings";

/** A failure of the link that only this end can know of. */
export class LinkTrouble extends Error {
  constructor(
    readonly reason: "unreachable" | "insecure" | "offline" | "notSent",
    readonly host = "",
  ) {
    super(reason);
  }
}

/** Rejects as the host does, with a `Problem`. */
// eslint-disable-next-line @typescript-eslint/prefer-promise-reject-errors -- Calls reject with plain data.
export const refuse = (problem: Problem) => Promise.reject<never>(problem);
