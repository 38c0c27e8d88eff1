import type { Live, Member, ToolCall } from "../api/bindings";
import { cutsOf } from "../markdown/blocks";
import { isSame } from "../team/members";

/** What a member is writing. */
export type Stream = Pick<Live, "text" | "reasoning">;

/** A member at work. Its words are kept apart, so that a token leaves this as it was. */
export interface Seat extends Pick<Live, "member" | "task" | "activity" | "heard"> {
  hasText: boolean;
  hasReasoning: boolean;
  /** Where its text is cut into rows. */
  cuts: number[];
  /** Those of its last reply that have no result yet, as far as events have told. */
  calls: ToolCall[];
}

export const SILENCE: Stream = { text: "", reasoning: "" };

export const signsOf = ({ text, reasoning }: Stream, before?: Seat) => ({
  hasText: /\S/.test(text),
  hasReasoning: /\S/.test(reasoning),
  cuts: cutsOf(text, text ? before?.cuts : []),
});

export function seatFrom(live: Live): Seat {
  const { member, task, activity, heard } = live;
  return { member, task, activity, heard, ...signsOf(live), calls: [] };
}

export const findSeat = (seats: Seat[] | null, member: Member) => seats?.find((seat) => isSame(seat.member, member));
