import { expect, test } from "vitest";
import type { Body, Message } from "../api/bindings";
import { call, reply, report, result, said, stream } from "../testing/messages";
import { outline, runningWith, seat } from "../testing/outline";
import { NO_TERMS } from "../terms/terms";
import type { Seat } from "./seats";
import { buildRows, type Row } from "./rows";

const check = (messages: Message[], seats: Seat[] | null, expected: string[]) =>
  expect(outline(messages, seats)).toEqual(expected);

const live = (heard: number, hasText = false) => [seat("commander", { heard, hasText })];

test("a message that a reply had not heard comes after that reply and its steps", () => {
  const messages = stream(
    said("task"),
    said("steer"),
    reply(1, { text: "one", calls: [call("a")] }),
    result("a"),
    reply(4, { text: "two" }),
    report(),
  );
  check(messages, null, ["said task", "prose one", "a done", "said steer", "prose two", "report"]);
});

test("a message between a reply and its results comes after all of its steps", () => {
  const messages = stream(
    said("task"),
    reply(1, { calls: [call("a"), call("b")] }),
    result("a"),
    said("steer"),
    result("b"),
  );
  check(messages, live(1), ["said task", "a done", "b done", "activity", "waiting steer"]);
  check(messages, live(5, true), ["said task", "a done", "b done", "said steer", "prose (streaming)", "activity"]);
});

test("the message that starts a run is never shown as waiting", () => {
  check(stream(said("one"), report(), said("two")), live(0), ["said one", "report", "said two", "activity"]);
});

test("a message that was still waiting at Stop stays in its run", () => {
  const messages = stream(said("task"), said("steer"), reply(1, { text: "half", cut: true }), report("cancelled"));
  check(messages, null, ["said task", "prose half", "said steer", "report"]);
});

test("a call with no result is running, and after its run is uncertain only if it had started", () => {
  const messages = stream(said("task"), reply(1, { calls: [call("a"), call("b")] }), { kind: "started", call: "a" });
  check(messages, live(1), ["said task", "a running", "b running", "activity"]);
  check(messages, null, ["said task", "a uncertain", "b skipped"]);
});

test("F56 a damaged reply leaves a note, and its results still show", () => {
  check(stream(said("task"), { kind: "damaged" }, result("a"), report()), null, [
    "said task",
    "damaged",
    "a done",
    "report",
  ]);
});

test("a reply is stored under the key that it streamed under", () => {
  const keyOf = (rows: Row[]) => rows.find(({ kind }) => kind === "prose")!.key;
  expect(keyOf(buildRows(stream(said("task"), reply(1, { text: "hi" })), runningWith(live(1))))).toBe(
    keyOf(buildRows(stream(said("task")), runningWith(live(1, true)))),
  );
});

const cardsOf = (messages: Message[], seats: Seat[] | null = null) =>
  buildRows(messages, runningWith(seats)).flatMap((row) => (row.kind === "report" ? [row.card] : []));

test("after a resume a later result replaces the earlier one, and only the last card speaks for the run", () => {
  const resumed: Body[] = [
    said("task"),
    reply(1, { calls: [call("a")] }),
    result("a", { state: "uncertain" }),
    report("uncertain"),
    { kind: "resumed", terms: NO_TERMS },
    { kind: "started", call: "a" },
  ];
  check(stream(...resumed), live(5), ["said task", "a running", "report", "resumed", "activity"]);
  expect(cardsOf(stream(...resumed), live(5))).toMatchObject([{ final: false, latest: false }]);
  const ended = stream(...resumed, result("a"), report());
  check(ended, null, ["said task", "a done", "report", "resumed", "report"]);
  expect(cardsOf(ended)).toMatchObject([
    { final: false, latest: false },
    { final: true, latest: true },
  ]);
});

test("an undo marks its card, and neither ends its claim to be the latest nor makes the next message wait", () => {
  const undone = (direction: "undo" | "redo", remaining = 0): Body => ({
    kind: "undone",
    direction,
    paths: [],
    count: 1,
    remaining,
  });
  const before = [said("task"), report("budget"), undone("undo")];
  expect(cardsOf(stream(...before))).toMatchObject([{ undone: true, latest: true }]);
  expect(cardsOf(stream(...before, undone("redo")))).toMatchObject([{ undone: false }]);
  expect(cardsOf(stream(said("task"), report("budget"), undone("undo", 2)))).toMatchObject([{ undone: false }]);
  check(stream(...before, said("next")), live(0), ["said task", "report", "undone", "said next", "activity"]);
});

test("F33 each answer goes to its own request, and one that outlives its run is unanswered, not denied", () => {
  const asked = (id: string): Body => ({
    kind: "asked",
    id,
    category: "network",
    subject: "",
    paths: [],
    leaves_sandbox: false,
    content: "",
    can_last: true,
  });
  const messages = stream(said("task"), asked("a"), asked("b"), {
    kind: "decided",
    request: "b",
    category: "network",
    decision: "deny",
  });
  check(messages, live(1), ["said task", "a waiting", "b deny", "activity"]);
  check(messages, null, ["said task", "a unanswered", "b deny"]);
});
