import { expect, test } from "vitest";
import { cutsOf, splitBlocks } from "./blocks";

test.each([
  ["paragraphs", ["# Title\nOne", "Two"]],
  ["a fence with blank lines", ["````md\n```\n\na\n```\n````", "After"]],
  ["a fence that is still open", ["Before", "```js\na\n\nb"]],
  ["a loose list with a paragraph inside", ["1. a\n\n   more\n\n2. b", "After"]],
  ["display maths", ["$$\na\n\nb\n$$", "$$x$$", "After"]],
  ["a link defined further down", ["See [it].\n\n[it]: https://example.com"]],
])("splits around %s", (_, blocks) => {
  expect(splitBlocks(blocks.join("\n\n"))).toEqual(blocks);
});

test("F64 more text changes no block but the last", () => {
  const text = "Intro\n\n| a |\n|---|\n| 1 |\n\n```sh\nls\n\npwd\n```\n\n- one\n- two\n\nEnd.";
  const whole = splitBlocks(text);
  for (let length = 1; length < text.length; length++) {
    const settled = splitBlocks(text.slice(0, length)).slice(0, -1);
    expect(settled).toEqual(whole.slice(0, settled.length));
  }
});

const LONG = "1. One\n\n2. Two\n\n```sh\nls\n\npwd\n```\n\n2 is no item.\n\n".repeat(400);

test("a long text is cut between blocks, in the same places whether it grew or came whole", () => {
  const cuts = cutsOf(LONG);
  expect(cuts.length).toBeGreaterThan(3);
  expect([0, ...cuts].flatMap((start, index) => splitBlocks(LONG.slice(start, cuts[index])))).toEqual(
    splitBlocks(LONG),
  );
  let known: number[] = [];
  for (let length = 0; length <= LONG.length; length++) known = cutsOf(LONG.slice(0, length), known);
  expect(known).toEqual(cuts);
});

test("a long text with footnotes stays whole", () => {
  expect(cutsOf(`${LONG}[^1]: A note.`)).toEqual([]);
});
