import { CircleCheck, CircleDashed, CircleHelp, CircleStop, CircleX, FilePen } from "lucide-react";
import { memo, type ReactElement } from "react";
import { useTranslation } from "react-i18next";
import type { Job, JobState } from "../../api/bindings";
import { useQuestions } from "../../consent/questions";
import { titleOf } from "../../consent/requests";
import { formatMoment } from "../../i18n/format";
import { isolate } from "../../i18n/isolate";
import { Badge } from "../../kit/Badge";
import { Button } from "../../kit/Button";
import { Facts } from "../../kit/Facts";
import { Spinner } from "../../kit/Spinner";
import { toastProblem } from "../../kit/toastProblem";
import { showRoom } from "../../shell/navigation";
import { workerName } from "../../team/members";
import { withoutMarks } from "../../text/marks";
import { Excerpt } from "../Excerpt";
import { useAlwaysOnChange } from "../useAlwaysOn";
import { DraftFiles, DraftVerdict } from "./Draft";

const STOPPED = <CircleStop className="text-muted" />;
const MARKS: Record<JobState, ReactElement> = {
  queued: <CircleDashed className="text-muted" />,
  running: <Spinner />,
  needs_you: <CircleHelp className="text-warn" />,
  offered: <FilePen className="text-accent" />,
  done: <CircleCheck className="text-muted" />,
  failed: <CircleX className="text-bad" />,
  stopped: STOPPED,
  dropped: STOPPED,
};

export const JobCard = memo(function JobCard({ job }: { job: Job }) {
  const { t, i18n } = useTranslation();
  const { id, task, state, source, threads, began, ended, is_draft, is_undelivered } = job;
  const question = useQuestions().find(({ room }) => room === id);
  const stopping = useAlwaysOnChange();
  const name = workerName(id) ?? id;
  const isAtWork = state === "running" || state === "queued" || question !== undefined;
  const news = question ? titleOf(question.request) : isAtWork ? "" : (job.next ?? withoutMarks(job.answer));
  const origin = threads[0] ?? source;
  const stop = (isAtWork || state === "needs_you") && t(isAtWork ? "jobs.stop" : "jobs.putAside");

  return (
    <li className="p-1">
      <div className="flex items-start gap-1">
        <button type="button" onClick={() => showRoom(id)} className="list-row min-w-0 items-start! py-2">
          <span className="grid h-lh w-4 shrink-0 place-items-center text-accent">{MARKS[state]}</span>
          <span className="min-w-0 grow space-y-0.5">
            <Excerpt text={task} className="font-medium" />
            {news && <Excerpt text={news} className="text-sm text-soft" />}
            <span className="flex flex-wrap items-baseline gap-x-2 text-xs wrap-anywhere text-muted">
              <span className="min-w-0">
                <Facts
                  facts={[
                    name,
                    origin ? isolate(origin) : t("jobs.yours"),
                    t(`jobs.state.${state}`, {
                      time: formatMoment(isAtWork ? began : (ended ?? began), i18n.language),
                    }),
                  ]}
                />
              </span>
              {is_draft && <Badge tone="accent">{t("jobs.draft")}</Badge>}
              {is_undelivered && <Badge tone="bad">{t("jobs.undelivered")}</Badge>}
            </span>
          </span>
        </button>
        {stop && (
          <Button
            small
            tone="quiet"
            className="me-1 mt-1"
            aria-label={`${stop}: ${name}`}
            busy={stopping.isPending}
            onClick={() => stopping.mutate((api) => api.stopJob(id), { onError: toastProblem })}
          >
            {stop}
          </Button>
        )}
      </div>
      {state === "offered" && (
        <div className="space-y-2 pe-2 pb-2 sm:ps-6.5">
          <DraftFiles id={id} />
          <div className="ps-2.5">
            <DraftVerdict id={id} />
          </div>
        </div>
      )}
    </li>
  );
});
