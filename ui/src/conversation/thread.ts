import type { Message, MessagePage } from "../api/bindings";

/** The loaded messages of the room itself, or of one task. */
export interface Thread {
  /** In order of `seq`, which has gaps. A message keeps its identity for as long as it is loaded. */
  messages: Message[];
  hasEarlier: boolean;
  /** The last change to the messages was at their start, so a list must hold its place from the end. */
  prepended: boolean;
}

export const EMPTY_THREAD: Thread = { messages: [], hasEarlier: false, prepended: false };

/** Whether sync has put another computer's messages before some that are on show, which gives them other numbers. */
export function isRenumbered({ messages }: Thread, page: MessagePage) {
  const places = new Map(messages.map(({ id, seq }) => [id, seq]));
  return page.messages.some(({ id, seq }) => (places.get(id) ?? seq) !== seq);
}

/** Takes in the latest page. What came before it stays only if the two overlap, since a gap proves nothing. */
export function withLatest({ messages, hasEarlier }: Thread, page: MessagePage): Thread {
  const start = page.messages[0]?.seq ?? 0;
  const joins = messages.some(({ seq }) => seq === start);
  return {
    messages: merge(joins ? messages : messages.filter(({ seq }) => seq > start), page.messages),
    hasEarlier: joins && messages[0]!.seq < start ? hasEarlier : page.has_earlier,
    prepended: false,
  };
}

export const withEarlier = ({ messages }: Thread, page: MessagePage): Thread => ({
  messages: merge(messages, page.messages),
  hasEarlier: page.has_earlier,
  prepended: true,
});

/** Keeps only the last messages. A list that is at its end stays there, and has no place to hold. */
export const withOnlyLast = (thread: Thread, count: number): Thread =>
  thread.messages.length > count
    ? { messages: thread.messages.slice(-count), hasEarlier: true, prepended: false }
    : thread;

export const withMessage = (thread: Thread, message: Message): Thread => ({
  ...thread,
  messages: merge(thread.messages, [message]),
  prepended: false,
});

function merge(known: Message[], incoming: Message[]): Message[] {
  if ((incoming[0]?.seq ?? 0) > (known.at(-1)?.seq ?? 0)) return [...known, ...incoming];
  const seen = new Set(known.map(({ seq }) => seq));
  const added = incoming.filter(({ seq }) => !seen.has(seq));
  return added.length ? [...known, ...added].sort((a, b) => a.seq - b.seq) : known;
}
