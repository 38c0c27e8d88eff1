/** How many characters are kept before the first word that was searched for. */
const LEAD = 60;

/** Markdown as one run of words, with a dot between the lines and cells that it had. */
export const plainWords = (markdown: string) =>
  markdown
    .replace(/!?\[([^\]\n]*)\]\([^)\n]*\)/g, "$1")
    .replace(/^[\s|:-]+$|^\s*```.*$/gm, "")
    .replace(/^\s*(?:#{1,6}|[-*+>]) +/gm, "\n\n")
    .replace(/(?<!\\)(?:\*\*|~~|`)/g, "")
    .split(/\n{2,}|(?<!\\)\||<br>/)
    .map((part) =>
      part
        .replace(/\s+/g, " ")
        .replace(/\\([!-/:-@[-`{-~])/g, "$1")
        .trim(),
    )
    .filter(Boolean)
    .reduce((words, part) => (words ? `${words}${/[.!?:。؟]$/.test(words) ? " " : " · "}${part}` : part), "");

/** A passage from just before its first match. The words of the query are at the odd places. */
export function excerptOf(markdown: string, query: string): string[] {
  const text = plainWords(markdown);
  // Short words would light up all over, except in scripts where two characters are a word.
  const words = query.match(/\p{sc=Han}{1,2}|(?:(?!\p{sc=Han})[\p{L}\p{M}\p{N}]){3,}/gu);
  if (!words) return [text];
  const wanted = new RegExp(
    `(${words
      .sort((a, b) => b.length - a.length)
      .map(atWordStart)
      .join("|")})`,
    "iu",
  );
  const first = text.search(wanted);
  if (first <= 2 * LEAD) return text.split(wanted);
  const lead = [...text.slice(0, first)].slice(-LEAD).join("");
  return `…${lead.replace(/^\S*\s/, "")}${text.slice(first)}`.split(wanted);
}

/** Arabic joins its prefixes to a word, and is lit whole so that its letters stay joined. */
function atWordStart(word: string) {
  if (/^\p{sc=Han}/u.test(word)) return word;
  const rest = String.raw`[\p{L}\p{M}]*`;
  return /^\p{sc=Arabic}/u.test(word) ? rest + word + rest : String.raw`(?<![\p{sc=Latin}\p{N}])` + word;
}
