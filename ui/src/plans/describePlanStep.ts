import i18next, { t } from "i18next";
import type { Contract, PlanStep, Values } from "../api/bindings";
import { isolate } from "../i18n/isolate";

/** A step as a sentence about its files, and the arguments that the sentence leaves unsaid. */
export function describePlanStep({ skill, arguments: given }: PlanStep, contract: Contract | null | undefined) {
  const pathsOf = (ports: Contract["inputs"] = []) =>
    ports
      .filter(({ name, kind }) => kind !== "text" && kind !== "number" && typeof given[name] === "string")
      .map(({ name }) => name);
  const [read, written] = [pathsOf(contract?.inputs), pathsOf(contract?.outputs)];
  // Each path is isolated by itself, so that the words between them follow the sentence.
  const list = new Intl.ListFormat(i18next.language);
  const [inputs, outputs] = [read, written].map((names) =>
    list.format(names.map((name) => isolate(String(given[name])))),
  );
  const form = read.length > 0 ? (written.length > 0 ? "both" : "reads") : written.length > 0 ? "writes" : "bare";
  const rest: Values = Object.fromEntries(
    Object.entries(given).filter(([name]) => !read.includes(name) && !written.includes(name)),
  );
  return { sentence: t(`plans.step.${form}`, { skill, inputs, outputs }), rest };
}
