/** Spells out characters that would hide or reorder their neighbours, so that a command reads as it runs. */
export const revealHidden = (text: string) =>
  text.replace(/(?![\n\t])[\p{Cc}\p{Cf}]/gu, (hidden) => `\\u{${hidden.codePointAt(0)!.toString(16)}}`);

/** Also counts a long stretch of nothing, which could push the rest out of sight. */
export const layBare = (text: string) =>
  revealHidden(text).replace(/\s{40,}/g, (gap) => `\n⟨␣ × ${String(gap.length)}⟩\n`);
