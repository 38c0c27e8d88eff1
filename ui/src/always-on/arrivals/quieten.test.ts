import { expect, test } from "vitest";
import type { Trigger } from "../../api/bindings";
import { buildRows } from "../../conversation/rows";
import { reply, report, stream, type Entry } from "../../testing/messages";
import { ROUTER } from "../purpose";
import { quieten } from "./quieten";

const trigger = (number: number): Entry => [
  { source: "team" },
  {
    kind: "said",
    text: "For the model",
    attachments: [],
    arrival: { kind: "trigger", trigger: { number } as Trigger },
  },
];
const PASS = reply(99, { mark: "pass" });

const shown = (room: string, ...entries: Entry[]) =>
  quieten(buildRows(stream(...entries), null), room).map((row) =>
    row.kind === "triggers" ? row.triggers.map(({ number }) => number) : row.kind,
  );

test("triggers that the router passed over are one run, with no card between them", () => {
  expect(shown(ROUTER, trigger(1), PASS, report(), trigger(2), trigger(3), PASS, report())).toEqual([[1, 2, 3]]);
});

test("the router's failure has a card until it has gone on, and a job's runs always have theirs", () => {
  const failure = [trigger(1), report("model_error")];
  expect(shown(ROUTER, ...failure)).toEqual([[1], "report"]);
  expect(shown(ROUTER, ...failure, trigger(2), PASS, report())).toEqual([[1, 2]]);
  expect(shown("worker-1", trigger(1), PASS, report())).toEqual([[1], "report"]);
});
