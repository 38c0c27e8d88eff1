// The suite imports `globSync`, which Node 20 lacks, for a report that is not run here.
import { register } from "node:module";
import { isMainThread } from "node:worker_threads";

const STAND_IN = "export * from 'node:fs'; export { default } from 'node:fs'; export const globSync = undefined;";

export function resolve(specifier, context, next) {
  const isSuite = /conformance(-next)?\/dist\/index\.js$/.test(context.parentURL ?? "");
  return specifier === "fs" && isSuite
    ? { url: `data:text/javascript,${STAND_IN}`, shortCircuit: true }
    : next(specifier, context);
}

if (isMainThread) register(import.meta.url);
