import { expect, test } from "vitest";
import { ledgerLine } from "../testing/messages";
import { nest, type Branch } from "./ledger";

const shape = ({ task, under }: Branch): unknown => (under.length ? { [task.id]: under.map(shape) } : task.id);

test("a task stands under the one that gave it, or at the top if that is no longer listed", () => {
  const parents = { a: null, b: "gone", c: "a", d: "c", e: "a" };
  const ledger = Object.entries(parents).map(([id, parent]) => ledgerLine(id, { parent }));
  expect(nest(ledger).map(shape)).toEqual([{ a: [{ c: ["d"] }, "e"] }, "b"]);
});
