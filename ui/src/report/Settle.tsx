import { useTranslation } from "react-i18next";
import type { RunReport, Settlement } from "../api/bindings";
import { Button } from "../kit/Button";
import { keyOf } from "../team/members";
import { MemberTag } from "../team/MemberTag";
import { resume } from "./goOn";
import { uncertainOf } from "./nextStep";
import { useGoOn } from "./useGoOn";

/** Operations that were cut off. Only the user can say whether they did their work. */
export function Settle({ report }: { report: RunReport }) {
  const { t } = useTranslation();
  const { mutate, isPending } = useGoOn();
  const uncertain = uncertainOf(report);
  const settle = (settlement: Settlement) => ({
    small: true,
    disabled: isPending,
    onClick: () => mutate((api) => resume(api, report, {}, settlement)),
  });
  return (
    <div className="space-y-2 bg-warn-wash px-3.5 py-3 text-sm">
      <p className="font-medium">{t("run.uncertain", { count: uncertain.length })}</p>
      {uncertain.map(({ member, call, tool, subject }) => (
        <div key={`${keyOf(member)} ${call}`} className="space-y-1">
          {member !== "commander" && <MemberTag member={member} />}
          <pre dir="ltr" className="rounded-lg border bg-raised px-3 py-2 text-xs wrap-anywhere whitespace-pre-wrap">
            {tool === "bash" ? subject : `${tool} ${subject}`}
          </pre>
        </div>
      ))}
      <p className="text-soft">{t(report.files_changed > 0 ? "settle.changed" : "settle.unchanged")}</p>
      <div className="flex flex-wrap justify-end gap-2">
        <Button {...settle("done")}>{t("settle.done")}</Button>
        <Button {...settle("retry")}>{t("settle.retry")}</Button>
      </div>
    </div>
  );
}
