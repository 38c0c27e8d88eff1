import { CircleAlert, CircleCheck, CircleHelp, CirclePause, CircleStop, CircleX, Flag } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { Card } from "../conversation/rows";
import { describeProblem } from "../i18n/problems";
import { Badge } from "../kit/Badge";
import { Facts } from "../kit/Facts";
import { nextStep, uncertainOf } from "./nextStep";

const PAUSED = <CirclePause className="text-warn" />;
const MARKS = {
  answered: <CircleCheck className="text-good" />,
  check_failed: <CircleX className="text-bad" />,
  cancelled: <CircleStop className="text-muted" />,
  step_limit: PAUSED,
  budget: PAUSED,
  usage_unknown: PAUSED,
  repeat: PAUSED,
  interrupted: PAUSED,
  uncertain: <CircleHelp className="text-warn" />,
  unsupported: <Flag className="text-warn" />,
  model_error: <CircleAlert className="text-bad" />,
};
/** An answer alone is no acceptance, so it earns no colour. */
const UNCHECKED = <CircleCheck className="text-muted" />;

/** Why a run stopped, and what stands in its way. */
export function Verdict({ card: { report, final, latest, undone } }: { card: Card }) {
  const { t } = useTranslation();
  const { reason, problem, files_changed, checks, denied } = report;
  const uncertain = latest && nextStep(report) === "settle" ? 0 : uncertainOf(report).length;
  const plain = reason === "answered" || reason === "cancelled" || reason === "model_error" || reason === "unsupported";
  const remarks = [
    problem ? describeProblem(problem) : final && !plain && t(`run.advice.${reason}`),
    final && uncertain > 0 && t("run.uncertain", { count: uncertain }),
    final &&
      denied.length > 0 &&
      t("run.denied", { what: denied.map((category) => t(`consent.category.${category}.name`)) }),
  ].filter((remark) => remark !== false);

  return (
    <div className="flex min-w-0 grow basis-56 gap-2.5 py-2 [&>svg]:mt-0.5">
      {reason === "answered" && checks.length === 0 ? UNCHECKED : MARKS[reason]}
      <div role={latest ? "status" : undefined} className="min-w-0 space-y-0.5">
        <p className="flex flex-wrap items-baseline gap-x-3">
          <span className="font-medium">
            {t(problem?.kind === "skill_repeated" ? "run.repeatRefused" : `run.reason.${reason}`)}
          </span>
          <span className="text-sm text-muted">
            <Facts
              facts={[
                files_changed > 0 && t("run.files", { count: files_changed }),
                checks.length === 0 && t("checks.none"),
              ]}
            />
          </span>
          {undone && <Badge>{t("undo.undo.done")}</Badge>}
        </p>
        {remarks.map((remark) => (
          <p key={remark} className="text-sm wrap-anywhere text-soft">
            {remark}
          </p>
        ))}
      </div>
    </div>
  );
}
