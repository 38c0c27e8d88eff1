import { t } from "i18next";
import type { Plan, Terms } from "../api/bindings";

export const NO_TERMS: Terms = { max_steps: null, budget_tokens: null, checks: [], allow: [] };
export const MOST_STEPS = 1_000_000;
export const MOST_REPEATS = 1000;
export const MOST_TOKENS = 1_000_000_000_000;

/** A plan is always run as a data run. */
export const withPlan = (terms: Terms | undefined, plan: Plan): Terms => ({
  ...(terms ?? NO_TERMS),
  plan,
  max_repeats: terms?.max_repeats ?? 1,
});

/** Empty for terms that set nothing. */
export function describeTerms({ max_steps, budget_tokens, checks, allow, max_repeats, plan, audience }: Terms): string {
  const references = checks.filter(({ kind }) => kind === "reference").length;
  return [
    audience && t("terms.forAudience", { name: audience }),
    max_steps !== null && t("terms.summary.steps", { limit: max_steps }),
    budget_tokens !== null && t("terms.summary.budget", { limit: budget_tokens }),
    checks.length > references && t("terms.summary.format", { total: checks.length - references }),
    references > 0 && t("terms.summary.reference", { total: references }),
    max_repeats !== undefined && t("terms.summary.data", { limit: max_repeats }),
    plan && t("terms.summary.plan", { total: plan.steps.length }),
    allow.length > 0 &&
      t("terms.summary.allow", { what: allow.map((category) => t(`consent.category.${category}.name`)) }),
  ]
    .filter(Boolean)
    .join(" · ");
}
