import { expect, test, vi } from "vitest";
import type { Envelope, Event, Member, Message, MessagePage, RoomView } from "../api/bindings";
import {
  ANALYST,
  call,
  ledgerLine,
  live,
  message,
  reply,
  report,
  result,
  ROOM,
  said,
  TUTOR,
  usage,
  worker,
} from "../testing/messages";
import { floorOf } from "../team/members";
import { createRoomSession } from "./roomSession";
import { streamOf } from "./roomState";

function view(cursor: number, messages: Message[], text = ""): RoomView {
  return {
    room: { id: ROOM, title: "", workspace: "", updated: 0, model: null, running: true },
    page: { messages, has_earlier: messages[0]!.seq > 1 },
    live: [live("commander", { text })],
    ledger: [],
    running_elsewhere: false,
    draft: { text: "", attachments: [] },
    usage: usage({ input: 10 }),
    cursor,
  };
}

/** A session whose room opens as each of the views in turn. */
function sessionOf(...views: RoomView[]) {
  const earlierMessages = (_room: string, before: number) =>
    Promise.resolve({ messages: [message(before - 1, said("earlier"))], has_earlier: before > 2 });
  const taskSteps = vi.fn<() => Promise<MessagePage>>();
  const session = createRoomSession(
    { openRoom: () => Promise.resolve(views.shift()!), earlierMessages, taskSteps },
    ROOM,
  );
  const state = () => session.store.getState().state!;
  const text = (member: Member = "commander") => streamOf(state(), member).text;
  return { ...session, state, text, taskSteps, seqs: () => state().thread.messages.map(({ seq }) => seq) };
}

const at = (cursor: number, event: Event): Envelope => ({ cursor, event });
const delta = (text: string, member: Member = "commander", room = ROOM): Event => ({
  type: "delta",
  room,
  member,
  text,
  reasoning: "",
});
const task = message(1, said("task"));

test("events that race with opening the room count exactly once", async () => {
  const earlierReply = message(2, reply(1, { text: "before" }));
  const session = sessionOf(view(3, [task, earlierReply], "Hel"));
  const loading = session.load();
  session.receive([at(2, { type: "message", message: earlierReply }), at(3, delta("Hel")), at(4, delta("lo"))]);
  await loading;
  expect([session.text(), session.seqs()]).toEqual(["Hello", [1, 2]]);
});

test("a batch is one update, and another room's events are none", async () => {
  const session = sessionOf(view(0, [task]));
  await session.load();
  const updated = vi.fn();
  session.store.subscribe(updated);
  session.receive([at(1, delta("a")), at(2, delta("b"))]);
  session.receive([at(3, delta("c", "commander", "other"))]);
  expect([session.text(), updated.mock.calls.length]).toEqual(["ab", 1]);
});

test("a reply replaces the streamed text, and a report ends the run", async () => {
  const session = sessionOf(view(0, [task], "Hi"));
  await session.load();
  session.receive([at(1, { type: "message", message: message(2, reply(1, { text: "Hi" })) })]);
  expect(session.text()).toBe("");
  session.receive([at(2, { type: "message", message: message(3, report()) })]);
  expect(session.state()).toMatchObject({ live: null, context: { used: 1, window: 10 } });
});

test("a refresh keeps earlier pages that join up with it, and never leaves a hole", async () => {
  const [second, third, far] = [message(2, said("b")), message(3, said("c")), message(90, said("i"))];
  const session = sessionOf(view(0, [second]), view(1, [second, third]), view(2, [far]));
  await session.load();
  await session.loadEarlier(null);
  session.receive([at(1, { type: "refresh" })]);
  await expect.poll(session.seqs).toEqual([1, 2, 3]);
  expect(session.state().thread.hasEarlier).toBe(false);
  session.receive([at(2, { type: "refresh" })]);
  await expect.poll(session.seqs).toEqual([80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90]);
  expect(session.state().thread.hasEarlier).toBe(true);
});

test("what is spent after a run adds up without starting another, and an unknown cost stays unknown", async () => {
  const session = sessionOf({ ...view(1, [task]), live: null });
  await session.load();
  const spent = (cost: number | null): Event => ({ type: "spent", room: ROOM, usage: usage({ input: 5, cost }) });
  session.receive([at(1, spent(1)), at(2, spent(null)), at(3, spent(1))]);
  expect(session.state()).toMatchObject({ live: null, usage: { input: 20, cost: null } });
});

test("after a gap it reaches back to the last known message, and counts events from the new cursor", async () => {
  const session = sessionOf(view(500, [task, message(4, said("b"))]), view(1, [message(7, said("c"))], "Hel"));
  await session.load();
  session.receive([at(0, { type: "refresh" })]);
  session.receive([at(1, delta("Hel")), at(2, delta("lo"))]);
  await expect.poll(session.seqs).toEqual([1, 4, 5, 6, 7]);
  expect(session.text()).toBe("Hello");
});

test("with eight members streaming, a token changes nothing but its own member's words", async () => {
  const members = Array.from({ length: 8 }, (_, index) => worker(`worker-${index}`));
  const session = sessionOf({ ...view(0, [task]), live: members.map((member) => live(member, { text: "a" })) });
  await session.load();
  const before = session.state();
  session.receive([at(1, delta("b", members[3]))]);
  const after = session.state();
  const changed = (Object.keys(after) as (keyof typeof after)[]).filter((part) => after[part] !== before[part]);
  expect(changed).toEqual(["streams"]);
  expect(members.map(session.text)).toEqual(["a", "a", "a", "ab", "a", "a", "a", "a"]);
});

test("a task's steps stay out of the room, and once opened miss nothing that races with loading them", async () => {
  const step = (seq: number) => message(seq, reply(1, { text: "step" }), ANALYST, "worker-1");
  const session = sessionOf(view(0, [task]));
  await session.load();
  const { thread } = session.state();
  session.receive([at(1, { type: "message", message: step(2) })]);
  expect(session.state().steps).toEqual({});

  session.taskSteps.mockResolvedValue({ messages: [step(2), step(4)], has_earlier: false });
  const loading = session.loadSteps("worker-1");
  session.receive([4, 7].map((seq) => at(seq, { type: "message", message: step(seq) })));
  await loading;
  expect(session.state().steps["worker-1"]?.messages.map(({ seq }) => seq)).toEqual([2, 4, 7]);
  expect(session.state().thread).toBe(thread);
});

test("members come and go while the room runs, and a worker's window is not the room's", async () => {
  const session = sessionOf(view(0, [task]));
  await session.load();
  const stored = (seq: number, body: Message["body"]): Event => ({
    type: "message",
    message: message(seq, body, ANALYST, "worker-1"),
  });
  session.receive([
    at(1, { type: "seated", room: ROOM, live: live(ANALYST, { task: "worker-1", activity: { kind: "queued" } }) }),
    at(2, { type: "step", room: ROOM, member: ANALYST, heard: 2, context: { used: 9, window: 10 } }),
    at(3, stored(3, reply(2, { calls: [call("a"), call("b")] }))),
    at(4, stored(4, result("a"))),
    at(5, { type: "left", room: ROOM, member: "commander" }),
  ]);
  expect(session.state()).toMatchObject({
    live: [{ member: ANALYST, heard: 2, activity: { kind: "thinking" }, calls: [call("b")] }],
    context: { used: 1 },
  });
  session.receive([at(6, { type: "left", room: ROOM, member: ANALYST })]);
  expect(session.state().live).toEqual([]);
});

test("the floor follows the ledger", async () => {
  const session = sessionOf(view(0, [task]));
  await session.load();
  const handOff = ledgerLine("worker-1", { member: TUTOR, manner: "hand_off" });
  const floors = [handOff, ledgerLine("worker-2"), { ...handOff, state: "done" as const }].map((line, index) => {
    session.receive([at(index + 1, { type: "task", room: ROOM, task: line })]);
    return floorOf(session.state().ledger);
  });
  expect(floors).toEqual([TUTOR, TUTOR, "commander"]);
  expect(session.state().ledger.map(({ id }) => id)).toEqual(["worker-1", "worker-2"]);
});

test("a room whose messages sync has renumbered shows each once, in its new place", async () => {
  const [ours, theirs] = [message(2, said("ours")), { ...message(2, said("theirs")), id: "theirs" }];
  const session = sessionOf(view(0, [task, ours]), view(1, [task, theirs, { ...ours, seq: 3 }]));
  await session.load();
  await session.load();
  expect(session.state().thread.messages.map(({ id }) => id)).toEqual(["m1", "theirs", "m2"]);
});
