import { expect, test } from "vitest";
import type { Body, Member } from "../api/bindings";
import {
  ANALYST,
  assigned,
  call,
  finished,
  reply,
  report,
  result,
  said,
  stream,
  TUTOR,
  worker,
  type Entry,
} from "../testing/messages";
import { outline, runningWith, seat } from "../testing/outline";
import { NO_TERMS } from "../terms/terms";
import { buildRows } from "./rows";

const calls = (...ids: string[]) => ids.map((id) => call(id));
const floorReturned: Body = { kind: "floor_returned", unfinished: [] };
const SECOND_ANALYST = worker("worker-2", "analyst");

const BUSY_ROOM = stream(
  said("task"),
  reply(1, { text: "plan", calls: calls("a", "b", "refused", "c", "d") }),
  assigned("b", "worker-2", SECOND_ANALYST),
  assigned("a", "worker-1", ANALYST),
  result("refused", { state: "failed" }),
  assigned("c", "worker-3", worker("worker-3"), "background"),
  result("c"),
  assigned("d", "worker-4", { agent: "writer" }),
  said("aside", TUTOR),
  said("steer"),
  [SECOND_ANALYST, finished("worker-2", { state: "failed" })],
  [TUTOR, reply(9, { text: "answer" })],
  [ANALYST, finished("worker-1")],
  [{ agent: "writer" }, finished("worker-4")],
  ...["b", "a", "d"].map((id) => result(id)),
  [worker("worker-3"), finished("worker-3")],
  reply(17, { text: "so far" }),
  reply(19, { text: "sum" }),
  report(),
);

test("tasks stand at the place of their calls, side by side when adjacent, whichever ends first", () => {
  expect(outline(BUSY_ROOM, null)).toEqual([
    "said task",
    "prose plan",
    "cards worker-1 done, worker-2 failed",
    "Commander: refused failed",
    "line worker-3 done",
    "cards worker-4 done",
    "said aside",
    "Tutor: prose answer",
    "said steer",
    "finished",
    "Commander: prose so far",
    "prose sum",
    "report",
  ]);
});

test("at every moment of a run, whoever is streaming, what is stored has the order that a reload gives", () => {
  const keysOf = (rows: ReturnType<typeof buildRows>) => rows.map(({ key }) => key);
  const reloaded = keysOf(buildRows(BUSY_ROOM, null));
  const casts: Member[][] = [[], ["commander"], [TUTOR, "commander"]];
  for (let stored = 1; stored < BUSY_ROOM.length; stored++) {
    for (const cast of casts) {
      const seats = cast.map((member, index) => seat(member, { heard: stored - index * 3, hasText: true }));
      const rows = buildRows(BUSY_ROOM.slice(0, stored), runningWith(seats));
      const shown = keysOf(rows.filter((row) => !("text" in row && row.text === null)));
      expect(shown.filter((key) => reloaded.includes(key))).toEqual(reloaded.filter((key) => shown.includes(key)));
    }
  }
});

test("two members can use the same call id, and stream at once", () => {
  const messages = stream(
    said("task"),
    reply(1, { calls: calls("a") }),
    said("aside", TUTOR),
    [TUTOR, reply(3, { calls: calls("a") })],
    [TUTOR, result("a", { state: "failed" })],
  );
  expect(outline(messages, [seat(TUTOR, { heard: 5, hasText: true }), seat("commander")])).toEqual([
    "said task",
    "a running",
    "said aside",
    "Tutor: a failed",
    "Commander: activity",
    "Tutor: prose (streaming)",
    "activity",
  ]);
});

test("a message waits only for a member that it is addressed to, and that is at work", () => {
  const messages = stream(
    said("task"),
    reply(1, { calls: calls("a") }),
    assigned("a", "worker-1", ANALYST),
    said("hurry", ANALYST),
  );
  const last = (analystHeard?: number) =>
    outline(messages, [
      seat("commander"),
      ...(analystHeard ? [seat(ANALYST, { task: "worker-1", heard: analystHeard })] : []),
    ]).at(-1);
  expect([last(3), last(4), last()]).toEqual(["waiting hurry", "said hurry", "said hurry"]);
});

test("an agent with the floor is named after each message, a pass shows nothing, and the commander is named on return", () => {
  const messages = stream(
    said("teach me"),
    reply(1, { calls: calls("a") }),
    assigned("a", "worker-1", TUTOR, "hand_off"),
    result("a"),
    [TUTOR, reply(3, { text: "one" })],
    report(),
    said("more", TUTOR),
    [TUTOR, reply(7, { text: "two", mark: "handback" })],
    [TUTOR, floorReturned],
    reply(9, { reasoning: "Nothing to add.", mark: "pass" }),
    report(),
    said("thanks"),
    reply(12, { text: "welcome" }),
  );
  expect(outline(messages, null)).toEqual([
    "said teach me",
    "hand_off",
    "Tutor: prose one",
    "report",
    "said more",
    "Tutor: prose two",
    "floor_returned",
    "report",
    "said thanks",
    "Commander: prose welcome",
  ]);
});

test("taking the floor back between runs does not make the next message wait", () => {
  const messages = stream(said("task"), report(), ["user", floorReturned], said("next"));
  expect(outline(messages, [seat("commander", { heard: 0 })])).toEqual([
    "said task",
    "report",
    "floor_returned",
    "said next",
    "activity",
  ]);
});

test("a message that only calls the commander back is told by the divider alone", () => {
  const rowsAfter = (text: string) => outline(stream(said(text), ["user", floorReturned]), null);
  expect([rowsAfter("@commander"), rowsAfter("@commander go on")]).toEqual([
    ["floor_returned"],
    ["said @commander go on", "floor_returned"],
  ]);
});

test("a task is cut off with its run, and a resume reopens it in place without counting the pause", () => {
  const given: Entry[] = [said("task"), reply(1, { calls: calls("a") }), assigned("a", "worker-1", ANALYST)];
  const resumed: Entry[] = [
    ...given,
    [ANALYST, finished("worker-1", { state: "cut", reason: "cancelled" })],
    report("cancelled"),
    { kind: "resumed", terms: NO_TERMS },
    { kind: "continued", task: "worker-1" },
  ];
  expect(outline(stream(...given), null)).toEqual(["said task", "cards worker-1 cut"]);
  expect(outline(stream(...resumed), [])[1]).toBe("cards worker-1 working");
  const [, card] = buildRows(stream(...resumed, [ANALYST, finished("worker-1", { answer: "whole" })]), null);
  expect(card).toMatchObject({ tasks: [{ state: "done", outcome: { answer: "whole" }, began: 6000, ended: 8000 }] });
});

test("the outcome of a task that was given on an earlier page still shows", () => {
  expect(outline(stream(reply(0, { text: "meanwhile" }), [ANALYST, finished("worker-1")]), null)).toEqual([
    "prose meanwhile",
    "finished",
  ]);
});
