import { TestRunner } from "vitest";

declare module "vitest" {
  interface TaskMeta {
    figures?: Figure[];
  }
}

/** The same measure of two cases: what is measured against, and what is measured. */
export interface Figure {
  what: string;
  cases: [string, string];
  values: [number, number];
}

export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

export const quantile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.round((values.length - 1) * share)]!;

export const median = (values: number[]) => quantile(values, 0.5);

/** Adds a row to the table. */
export function record(what: string, cases: (string | number)[], values: number[]) {
  const names = cases.map((name) => name.toLocaleString("en"));
  (TestRunner.getCurrentTest()!.meta.figures ??= []).push({ what, cases: names, values } as Figure);
}

/** Measures each case in turn, round after round, so that a busy moment falls on all alike. */
export async function inTurns<Case, Result>(rounds: number, cases: Case[], measure: (one: Case) => Promise<Result>) {
  const results = cases.map((): Result[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, one] of cases.entries()) results[index]!.push(await measure(one));
  }
  return results;
}

/** Records each of the figures that `measure` gives, at two sizes. */
export async function atSizes(
  sizes: number[],
  unit: string,
  measure: (size: number) => Promise<Record<string, number>>,
) {
  const results = (await inTurns(1, sizes, measure)).flat();
  const cases = sizes.map((size) => `${size.toLocaleString("en")} ${unit}`);
  for (const what of Object.keys(results[0]!)) {
    record(
      what,
      cases,
      results.map((result) => result[what]!),
    );
  }
}
