import { useTranslation } from "react-i18next";
import type { RunReport } from "../api/bindings";
import { useIsLocal } from "../api/overview";
import { isModelProblem } from "../api/problem";
import { Button } from "../kit/Button";
import { showDialog, showSettings } from "../shell/navigation";
import { askToContinue, resume } from "./goOn";
import { limitOf } from "./limits";
import { grantableOf, type NextStep } from "./nextStep";
import { useGoOn } from "./useGoOn";

export function NextButton({ step, report }: { step: Exclude<NextStep, "settle">; report: RunReport }) {
  const { t } = useTranslation();
  const { mutate, isPending } = useGoOn();
  const isLocal = useIsLocal();
  const grantable = grantableOf(report);
  const { label, run } = {
    continue: { label: t("run.continue"), run: () => mutate((api) => resume(api, report)) },
    raise: {
      label: t(`raise.${limitOf(report).name}.title`),
      run: () => showDialog({ kind: "raise", report }),
    },
    // A resume cannot take a budget away.
    unbudget: {
      label: t("run.withoutBudget"),
      run: () => mutate((api) => askToContinue(api, report, { budget_tokens: null })),
    },
    allow: {
      label: t("run.allow", { what: grantable.map((category) => t(`consent.category.${category}.name`)) }),
      run: () =>
        mutate((api) => askToContinue(api, report, { allow: [...new Set([...report.terms.allow, ...grantable])] })),
    },
  }[step];
  return (
    <>
      {isLocal && report.problem && isModelProblem(report.problem) && (
        <Button small onClick={() => showSettings("model")}>
          {t("run.modelSettings")}
        </Button>
      )}
      <Button
        small
        tone="primary"
        busy={isPending}
        onClick={run}
        className="h-auto! min-h-7 shrink! whitespace-normal!"
      >
        {label}
      </Button>
    </>
  );
}
