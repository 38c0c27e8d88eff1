import { useTranslation } from "react-i18next";
import { LineCounts } from "../../files/LineCounts";
import type { Step } from "../rows";

/** The few words after a step's sentence that say how it went. */
export function StepOutcome({ step: { status, result } }: { step: Step }) {
  const { t } = useTranslation();
  const detail = result?.detail;
  if (status === "running" || status === "asking") return null;
  if (detail?.kind === "refused")
    return <span className="text-warn">{t(detail.unanswered ? "step.unanswered" : "step.status.denied")}</span>;
  if (detail?.kind === "repeated") return <span className="text-warn">{t("step.repeated")}</span>;
  if (status === "failed" && detail?.kind === "ran" && detail.exit_code !== 0)
    return <ExitCode code={detail.exit_code} />;
  if (status !== "done") {
    return <span className={status === "failed" ? "text-bad" : "text-warn"}>{t(`step.status.${status}`)}</span>;
  }
  switch (detail?.kind) {
    case "read": {
      const { start, end, total, pages } = detail;
      // Pages are named in the sentence, and say more than characters do.
      return !pages && (start > 0 || end < total) ? t("step.range", { start, end, total }) : null;
    }
    case "changed":
      return <LineCounts change={detail.change} />;
    case "searched":
      return `${t("step.matches", { count: detail.matches })} · ${t("step.searched", { count: detail.files })}`;
    case "ran":
      return <ExitCode code={detail.exit_code} />;
    default:
      return null;
  }
}

export function ExitCode({ code }: { code: number | null }) {
  const { t } = useTranslation();
  if (code === 0) return null;
  if (code === null) return <span className="text-warn">{t("step.endedEarly")}</span>;
  return <span className="text-bad">{t("step.exitCode", { code })}</span>;
}
