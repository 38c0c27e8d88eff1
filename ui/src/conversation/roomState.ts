import type {
  ContextUse,
  Envelope,
  Live,
  Member,
  Message,
  Problem,
  Room,
  RoomView,
  Task,
  Usage,
} from "../api/bindings";
import { isSame, keyOf } from "../team/members";
import { addUsage } from "../usage/figures";
import { findSeat, seatFrom, signsOf, SILENCE, type Seat, type Stream } from "./seats";
import { EMPTY_THREAD, isRenumbered, withLatest, withMessage, type Thread } from "./thread";

export interface RoomState {
  room: Room;
  /** What is shown in the room itself. */
  thread: Thread;
  /** The steps of the tasks that the user has opened. */
  steps: Record<string, Thread>;
  ledger: Task[];
  /** Null unless the room runs in this process. It can be empty for a moment while it does. */
  live: Seat[] | null;
  /** By the key of the member that writes. */
  streams: Record<string, Stream>;
  runningElsewhere: boolean;
  /** Of whoever last spoke in the room itself. Outlives the run that reported it. */
  context: ContextUse | null;
  usage: Usage;
  /** Why the last run left no report. */
  failure: Problem | null;
  /** Events up to this one are already reflected. */
  cursor: number;
}

const IDLE = { live: null, streams: {} };

export const isRunning = ({ live, runningElsewhere }: RoomState) => live !== null || runningElsewhere;

export const streamOf = ({ streams }: RoomState, member: Member) => streams[keyOf(member)] ?? SILENCE;

/** With no task, the room's own. */
export const threadOf = (state: RoomState, task: string | null) =>
  task === null ? state.thread : (state.steps[task] ?? EMPTY_THREAD);

export function changeThread(state: RoomState, task: string | null, change: (thread: Thread) => Thread): RoomState {
  const thread = change(threadOf(state, task));
  return task === null ? { ...state, thread } : { ...state, steps: { ...state.steps, [task]: thread } };
}

/** Takes in a fresh view, keeping the earlier pages that join up with it. */
export function applyView(state: RoomState | null, view: RoomView): RoomState {
  const speaker = view.live?.findLast(({ task, context }) => task === null && context.window > 0);
  const kept = state && !isRenumbered(state.thread, view.page) ? state : null;
  return {
    room: view.room,
    thread: withLatest(kept?.thread ?? EMPTY_THREAD, view.page),
    steps: kept?.steps ?? {},
    ledger: view.ledger,
    live: view.live?.map(seatFrom) ?? null,
    streams: Object.fromEntries(view.live?.map((live) => [keyOf(live.member), live]) ?? []),
    runningElsewhere: view.running_elsewhere,
    context: speaker?.context ?? state?.context ?? null,
    usage: view.usage,
    failure: state?.failure ?? null,
    cursor: view.cursor,
  };
}

export function applyEvent(state: RoomState, { cursor, event }: Envelope): RoomState {
  const { id } = state.room;
  const fresh = cursor > state.cursor;
  if (event.type === "message") return event.message.room === id ? applyMessage(state, event.message, fresh) : state;
  if (!fresh || !("room" in event)) return state;
  if (event.type === "room") return event.room.id === id ? applyRoom(state, event.room) : state;
  if (event.room !== id) return state;

  switch (event.type) {
    case "seated":
      return seat(state, event.live);
    case "left":
      return { ...state, live: state.live?.filter(({ member }) => !isSame(member, event.member)) ?? null };
    case "task":
      return { ...state, ledger: upsert(state.ledger, event.task, (task) => task.id === event.task.id) };
    case "delta": {
      const { text, reasoning } = streamOf(state, event.member);
      return write(state, event.member, { text: text + event.text, reasoning: reasoning + event.reasoning });
    }
    case "activity":
      return changeSeat(state, event.member, { activity: event.activity });
    case "step": {
      const { member, heard } = event;
      const context = findSeat(state.live, member)?.task === null ? event.context : state.context;
      return changeSeat(write({ ...state, context }, member, SILENCE), member, {
        heard,
        activity: { kind: "thinking" },
        calls: [],
      });
    }
    case "run_failed":
      return { ...state, ...IDLE, failure: event.problem };
    case "spent":
      return { ...state, usage: addUsage(state.usage, event.usage) };
    case "room_deleted":
      return state;
  }
}

function applyMessage(state: RoomState, message: Message, fresh: boolean): RoomState {
  const { task, author, body } = message;
  const shown = task === null || task in state.steps;
  const next = shown ? changeThread(state, task, (thread) => withMessage(thread, message)) : state;
  if (!fresh) return next;
  if (body.kind === "report") return { ...next, ...IDLE };
  if (body.kind === "reply") return changeSeat(write(next, author, SILENCE), author, { calls: body.calls });
  if (body.kind !== "result") return next;
  return changeSeat(next, author, { calls: findSeat(next.live, author)?.calls.filter(({ id }) => id !== body.call) });
}

function applyRoom(state: RoomState, room: Room): RoomState {
  if (!room.running) return { ...state, ...IDLE, room };
  return { ...state, room, live: state.live ?? [], runningElsewhere: false, failure: null };
}

function seat(state: RoomState, live: Live): RoomState {
  return {
    ...state,
    live: upsert(state.live ?? [], seatFrom(live), ({ member }) => isSame(member, live.member)),
    streams: { ...state.streams, [keyOf(live.member)]: live },
  };
}

function changeSeat(state: RoomState, member: Member, part: Partial<Seat>): RoomState {
  const changed = findSeat(state.live, member);
  if (!state.live || !changed) return state;
  return { ...state, live: state.live.map((seat) => (seat === changed ? { ...seat, ...part } : seat)) };
}

function write(state: RoomState, member: Member, stream: Stream): RoomState {
  const next = { ...state, streams: { ...state.streams, [keyOf(member)]: stream } };
  const seat = findSeat(state.live, member);
  const signs = signsOf(stream, seat);
  const same =
    seat?.hasText === signs.hasText &&
    seat.hasReasoning === signs.hasReasoning &&
    seat.cuts.length === signs.cuts.length;
  return same ? next : changeSeat(next, member, signs);
}

function upsert<T>(list: T[], item: T, replaces: (old: T) => boolean): T[] {
  const index = list.findIndex(replaces);
  return index < 0 ? [...list, item] : list.with(index, item);
}
