import { Hammer, ScanEye, Undo2 } from "lucide-react";
import type { ReactElement } from "react";
import { useTranslation } from "react-i18next";
import type { Arrival } from "../../api/bindings";
import { Fold } from "../../conversation/parts/Fold";
import { Sentence } from "../../conversation/parts/Sentence";
import { useUnfolded } from "../../conversation/roomContext";
import { Clamp } from "../../kit/Clamp";
import { PlainText } from "../../kit/PlainText";
import { workerName } from "../../team/members";
import { withoutMarks } from "../../text/marks";
import { JobLink } from "../jobs/JobLink";
import { TriggerLine } from "./TriggerRun";

/** A message that neither the user nor a stranger wrote. */
export function ArrivalView({
  id,
  arrival,
}: {
  id: string;
  arrival: Exclude<Arrival, { kind: "trigger" }>;
}): ReactElement {
  const { t } = useTranslation();
  switch (arrival.kind) {
    case "brief":
      return <Brief id={id} text={arrival.text} />;
    case "outcome": {
      const { job } = arrival;
      const ending =
        job.state === "done" || job.state === "failed" || job.state === "needs_you" ? job.state : "stopped";
      const sentence = t(`arrival.outcome.${ending}`, {
        name: workerName(job.id),
        task: job.task.replace(/\s+/g, " "),
      });
      return (
        <div className="pt-2">
          <Fold id={id} icon={<Hammer />} summary={<Sentence text={sentence} />}>
            <div className="empty:hidden">
              {(job.next ?? job.answer) && <PlainText text={job.next ?? withoutMarks(job.answer)} />}
            </div>
            <JobLink id={job.id} />
          </Fold>
        </div>
      );
    }
    case "handed_back":
      return (
        <div className="pt-2">
          <Fold
            id={id}
            icon={<Undo2 />}
            summary={<Sentence text={t("arrival.handedBack", { name: workerName(arrival.job) })} />}
          >
            {arrival.why && (
              <div>
                <PlainText text={arrival.why} />
              </div>
            )}
            <JobLink id={arrival.job} />
          </Fold>
          <TriggerLine trigger={arrival.trigger} />
        </div>
      );
    case "nudge":
      return (
        <Fold id={id} icon={<ScanEye />} summary={<Sentence text={t("arrival.nudge")} />}>
          <div>
            <PlainText text={arrival.text} />
          </div>
        </Fold>
      );
  }
}

function Brief({ id, text }: { id: string; text: string }) {
  const { t } = useTranslation();
  const [open, toggle] = useUnfolded(id);
  return (
    <div className="py-3">
      <div className="space-y-1 rounded-xl bg-sunken px-4 py-3">
        <p className="caption">{t("arrival.brief")}</p>
        <Clamp open={open} onToggle={toggle} className="max-h-40">
          <PlainText text={text} />
        </Clamp>
      </div>
    </div>
  );
}
