import type { FormField, FormInput, Values } from "../api/bindings";

/** What a control holds. A number is kept as it is typed. */
export type Answer = string | boolean | string[];

function defaultOf(input: FormInput): Answer {
  if (input.kind === "choice") return input.default;
  return input.kind === "switch" ? (input.default ?? false) : String(input.default ?? "");
}

export const defaultsOf = (fields: FormField[]) => fields.map(({ input }) => defaultOf(input));

const isBlank = (answer: Answer) => typeof answer !== "boolean" && answer.length === 0;

/** All that must be filled in is. The controls themselves hold a number to its range. */
export const isComplete = (fields: FormField[], answers: Answer[]) =>
  fields.every(({ is_required }, index) => !is_required || !isBlank(answers[index]!));

/** Each answer in its field's own type. One that is blank is left out. */
export function toValues(fields: FormField[], answers: Answer[]): Values {
  const entries = fields.flatMap(({ name, input }, index): [string, Values[string]][] => {
    const answer = answers[index]!;
    if (isBlank(answer)) return [];
    if (input.kind === "number") return [[name, Number(answer)]];
    return [[name, input.kind === "choice" && !input.takes_several ? (answer as string[])[0]! : answer]];
  });
  return Object.fromEntries(entries);
}
