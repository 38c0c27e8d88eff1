import { expect, test } from "vitest";
import { excerptOf, plainWords } from "./excerpt";

const marked = (markdown: string, query: string) =>
  excerptOf(markdown, query)
    .map((part, index) => (index % 2 ? `[${part}]` : part))
    .join("");

test.each([
  ["# Offer A\n\n- **120** chairs\n- See [the terms](cite:1)", "Offer A · 120 chairs · See the terms"],
  ["| Item | Cost |\n|---|--:|\n| A \\| B | 5 |", "Item · Cost · A | B · 5"],
  ["One line\nwraps.\n\nAnother: 2 \\* 3", "One line wraps. Another: 2 * 3"],
  ["", ""],
])("%j reads as words", (markdown, words) => expect(plainWords(markdown)).toBe(words));

test.each([
  ["The Warranty is a year, in part", "a warranty (art", "The [Warranty] is a year, in part"],
  ["مدة الضمان سنتان", "ضمان", "مدة [الضمان] سنتان"],
  ["椅子的保修期为五年", "保修", "椅子的[保修]期为五年"],
  ["Found by meaning", "?*", "Found by meaning"],
])("in %j, the words of %j are marked", (text, query, expected) => expect(marked(text, query)).toBe(expected));

test("a match far into a passage is brought into sight", () => {
  expect(marked(`${"filler ".repeat(100)}penalty applies`, "penalty")).toBe(`…${"filler ".repeat(8)}[penalty] applies`);
});
