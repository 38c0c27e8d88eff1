import { CircleCheck, CircleHelp, CircleX } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { PlanDraft } from "../api/bindings";
import { asSentence } from "../text/sentence";

/** The two checks, which are never merged: a plan can be well formed and still miss the goal. */
export function Judgements({ draft }: { draft: PlanDraft }) {
  const { t } = useTranslation();
  return (
    <ul className="space-y-2 empty:hidden">
      {(["well_formed", "fits_goal"] as const).map((check) => {
        const judgement = draft[check];
        if (!judgement) return null;
        return (
          <li key={check} className="flex gap-2.5 [&>svg]:mt-0.5">
            {judgement.passed ? <CircleCheck className="text-good" /> : <CircleX className="text-bad" />}
            <div className="min-w-0 wrap-anywhere">
              <p className="flex flex-wrap items-baseline gap-x-2">
                <span className="font-medium">{t(`plans.${check}.${judgement.passed ? "passed" : "failed"}`)}</span>
                <span className="text-xs text-muted">{t(`plans.${check}.by`)}</span>
              </p>
              {judgement.reasons.map((reason, index) => (
                <bdi key={index} className="block w-fit text-sm text-soft">
                  {asSentence(reason)}
                </bdi>
              ))}
            </div>
          </li>
        );
      })}
      {draft.plan.steps.length > 0 && !draft.fits_goal && (
        <li className="flex gap-2.5">
          <CircleHelp className="mt-0.5 text-warn" />
          <div className="min-w-0">
            <p className="font-medium">{t("plans.unjudged")}</p>
            <p className="text-sm text-soft">{t("plans.unjudgedHint")}</p>
          </div>
        </li>
      )}
    </ul>
  );
}
