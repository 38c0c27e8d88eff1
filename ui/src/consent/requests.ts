import { t } from "i18next";
import { ALLOWED_AFAR, type ConsentRequest, type Decision } from "../api/bindings";
import { revealHidden } from "../text/hidden";

export const partyOf = ({ party }: ConsentRequest) => revealHidden(party ?? "");

/** The address that a connector asks the user to open, if that is what it asks. */
export const addressOf = ({ category, fields, content }: ConsentRequest) =>
  category === "input" && !fields?.length && content ? content : null;

/** As the host rules: another device can allow nothing that could read a secret, install or change a rule. */
export const canBeAllowedAfar = ({ category, leaves_sandbox }: ConsentRequest) =>
  !leaves_sandbox && ALLOWED_AFAR.includes(category);

export function titleOf(request: ConsentRequest): string {
  const name = revealHidden(request.subject);
  if (request.category === "policy" && name) return t("consent.changeSource", { name });
  return t(`consent.category.${request.category}.title`, { party: partyOf(request), name });
}

/** A request and what came of it, as a sentence. */
export function describeOutcome(request: ConsentRequest, outcome: Decision | "waiting"): string {
  const { category, subject } = request;
  if (category === "input" || category === "save_skill") {
    const answer = outcome === "this_run" || outcome === "always" ? "once" : outcome;
    return t(`consent.line.${category}.${answer}`, { party: partyOf(request), name: revealHidden(subject) });
  }
  // The whole of it is isolated, and isolates cannot be nested.
  const bare = { interpolation: { escapeValue: false } };
  const what =
    category === "connectors"
      ? t("consent.connector", { party: partyOf(request), ...bare })
      : category === "guest_step"
        ? t("consent.namedStep", { title: revealHidden(subject), ...bare })
        : t(`consent.category.${category}.name`);
  return t(`consent.outcome.${outcome}`, { what });
}
