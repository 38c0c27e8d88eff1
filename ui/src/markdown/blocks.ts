const FENCE = /^\s*(`{3,}|~{3,}|\$\$(?!.*\$\$))/;
const LIST_ITEM = /^([-*+]|\d+[.)])(\s|$)/;
const DEFINITION = /^\[[^\]\n]+\]:\s/m;
/** A part of a long text has at least this many characters, which is a few screenfuls. */
const PART = 4000;

/** Cuts Markdown into blocks that parse alike on their own, so that a growing reply redraws only its last. */
export function splitBlocks(markdown: string): string[] {
  // Footnotes and link definitions reach across blocks.
  if (DEFINITION.test(markdown)) return [markdown];
  return blockStarts(markdown).map((start, index, starts) => markdown.slice(start, starts[index + 1]).trimEnd());
}

/**
 * Where each part of a long text begins, after the first, so that only those in sight need be drawn.
 * Cuts stay where they are as the text grows, so those that are `known` are not looked for again.
 */
export function cutsOf(markdown: string, known: number[] = []): number[] {
  const from = known.at(-1) ?? 0;
  if (markdown.length - from <= PART) return known;
  // A line that is not yet whole may turn out to go on with its block.
  const rest = markdown.slice(from, markdown.lastIndexOf("\n"));
  if (DEFINITION.test(markdown.slice(from))) return from ? [] : known;
  let cuts = known;
  for (const start of blockStarts(rest)) if (from + start - (cuts.at(-1) ?? 0) >= PART) cuts = [...cuts, from + start];
  return cuts;
}

function blockStarts(markdown: string): number[] {
  const starts: number[] = [];
  let at = 0;
  let fence = "";
  let afterBlank = true;
  let inList = false;
  for (const line of markdown.split("\n")) {
    const content = line.trim();
    if (fence) {
      if (fence === "$$" ? content.endsWith(fence) : content.startsWith(fence) && /^(.)\1*$/.test(content)) fence = "";
    } else if (content) {
      const isItem = LIST_ITEM.test(line);
      const continues = /^\s/.test(line) || (inList && isItem);
      if (starts.length === 0 || (afterBlank && !continues)) {
        starts.push(at);
        inList = false;
      }
      inList ||= isItem;
      fence = FENCE.exec(line)?.[1] ?? "";
    }
    afterBlank = !content;
    at += line.length + 1;
  }
  return starts;
}
