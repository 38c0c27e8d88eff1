import { expect, test } from "vitest";
import { normalizeMath } from "./mathDelimiters";

test.each([
  ["so $x^2$ and \\(y\\).", "so $$x^2$$ and $$y$$."],
  ["$$x$$", "$$\nx\n$$"],
  ["  \\[ a + b \\]", "  $$\n  a + b\n  $$"],
])("%s is maths", (written, normal) => {
  expect(normalizeMath(written)).toBe(normal);
});

test.each([
  "from $5 to $10",
  "$5-$10, or US$7 and US$9",
  "5$ or 6$",
  "`$a$`",
  "```sh\necho\necho $a$",
  "so $$x$$",
  "```\n$$x$$\n```",
])("%s is left alone", (text) => {
  expect(normalizeMath(text)).toBe(text);
});
