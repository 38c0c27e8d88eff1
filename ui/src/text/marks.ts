/** A model's Markdown without its commonest marks, for places that show only plain text. */
export const withoutMarks = (markdown: string) =>
  markdown
    .replace(/^#{1,6} +/gm, "")
    .replace(/(\*\*|`)(\S(?:.*?\S)??)\1/g, "$2")
    .replace(/\[([^\]\n]+)\]\(cite:[^)\s]+\)/g, "$1");
