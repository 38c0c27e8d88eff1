/** Words of the same meaning, a direction for each. */
const MEANINGS = [/warranty|guarantee/i, /rent|lease/i, /deliver|shipping/i, /terminat|notice/i];

/** Stands in for an embedding model. Text with none of the meanings points away from them all. */
export function vectorOf(text: string) {
  const meant = MEANINGS.map((meaning) => Number(meaning.test(text)));
  return [...meant, Number(!meant.includes(1))];
}
