import { expect, test } from "vitest";
import { visible } from "../testing/text";
import { describeProgress } from "./describeProgress";

test.each<[string, number, number | null, string]>([
  ["Copying", 1, 4, "Copying · 25% done"],
  ["Copying", 7, null, "Copying"],
  ["", 9, 4, "Working… · 100% done"],
  ["", 0, 0, "Working…"],
])("%j at %d of %s", (message, done, total, words) => {
  expect(visible(describeProgress({ kind: "progress", message, done, total }))).toBe(words);
});
