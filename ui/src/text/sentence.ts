/** The backend words a reason as a clause, to follow a colon. This lets it stand alone. */
export const asSentence = (clause: string) =>
  clause
    .trim()
    .replace(/^[a-z](?=[a-z]*\s)/, (first) => first.toUpperCase())
    .replace(/[^.!?]$/, "$&.");
