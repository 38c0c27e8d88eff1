import { useTranslation } from "react-i18next";
import type { Plan } from "../api/bindings";
import { Value } from "../forms/Value";
import { splitIsolates } from "../i18n/isolate";
import { useSkills } from "../skills/useSkills";
import { describePlanStep } from "./describePlanStep";

export function PlanSteps({ plan }: { plan: Plan }) {
  const { t } = useTranslation();
  const skills = useSkills().data;
  return (
    <ol aria-label={t("plans.steps")} className="divide-y rounded-xl border">
      {plan.steps.map((step, index) => {
        const used = skills?.find(({ name, shadowed_by }) => name === step.skill && !shadowed_by);
        const { sentence, rest } = describePlanStep(step, used?.contract);
        return (
          <li key={index} className="flex gap-3 px-3.5 py-2.5">
            <span className="mt-px grid size-5 shrink-0 place-items-center rounded-full bg-chosen text-xs font-medium">
              {index + 1}
            </span>
            <div className="min-w-0 grow space-y-1">
              <p className="wrap-anywhere text-soft">
                {splitIsolates(sentence).map((part, place) =>
                  place % 2 ? (
                    <bdi key={place} className="font-medium text-ink">
                      {part}
                    </bdi>
                  ) : (
                    part
                  ),
                )}
              </p>
              {Object.keys(rest).length > 0 && (
                <div className="text-sm">
                  <Value value={rest} />
                </div>
              )}
            </div>
          </li>
        );
      })}
    </ol>
  );
}
