const CODE_OR_DOUBLE_DOLLARS = /(?<fence>`{3,}|~{3,})[^]*?(?:\k<fence>|(?![^]))|`[^`\n]*`|\$\$[^]*?\$\$/;
const BRACKETS = /^([ \t]*)\\\[([^]+?)\\\][ \t]*$/;
const ALONE_ON_A_LINE = /^([ \t]*)\$\$([^$\n]+)\$\$[ \t]*$/;
const PARENTHESES = /\\\((.+?)\\\)/;
// No space inside either dollar and no digit after, which leaves "$5 to $10" as prices.
const DOLLARS = /(?<![\\\w$])\$(?![\s$])([^$\n]*[^\s$\\(/–-])\$(?![\w$])/;

const ANY = new RegExp(
  [ALONE_ON_A_LINE, CODE_OR_DOUBLE_DOLLARS, BRACKETS, PARENTHESES, DOLLARS].map(({ source }) => source).join("|"),
  "gm",
);

/** Models mark maths in several ways. This turns them all into double dollars, the one that prices never use. */
export function normalizeMath(markdown: string): string {
  return markdown.replace(ANY, (whole, ...groups: (string | undefined)[]) => {
    const [margin, alone, , indent = margin, display = alone, round, dollars] = groups;
    if (display) return ["$$", display.trim(), "$$"].map((line) => indent + line).join("\n");
    const inline = round ?? dollars;
    return inline ? `$$${inline}$$` : whole;
  });
}
