import { useQueries, useQuery } from "@tanstack/react-query";
import { SquareKanban } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useBackend } from "../../api/backend";
import type { Job } from "../../api/bindings";
import { Button } from "../../kit/Button";
import { ProblemNotice } from "../../kit/Notice";
import { Section } from "../../kit/Section";
import { Empty, Loaded } from "../../kit/states";
import { JobCard } from "./JobCard";
import { inLane, jobsQuery } from "./useJobs";

/** Closed jobs come this many at a time. */
const PAGE = 50;

export function Board() {
  const { t } = useTranslation();
  const { api } = useBackend();
  return (
    <Loaded query={useQuery(jobsQuery(api))}>
      {(jobs) =>
        jobs.length === 0 ? (
          <Empty icon={SquareKanban} title={t("jobs.none")} hint={t("jobs.noneHint")} />
        ) : (
          <Lanes latest={jobs} />
        )
      }
    </Loaded>
  );
}

function Lanes({ latest }: { latest: Job[] }) {
  const { t } = useTranslation();
  const { api } = useBackend();
  const [skips, setSkips] = useState<number[]>([]);
  const older = useQueries({ queries: skips.map((skip) => jobsQuery(api, skip)) });
  // A job that ends between two pages can turn up in both.
  const jobs = [
    ...new Map([latest, ...older.map(({ data }) => data ?? [])].flat().map((job) => [job.id, job])).values(),
  ];
  const last = older.at(-1);
  const hasMore = last?.isPending || inLane(last ? (last.data ?? []) : latest, "done").length >= PAGE;

  return (
    <>
      {(["needsYou", "running", "done"] as const).map((lane) => {
        const shown = inLane(jobs, lane);
        if (shown.length === 0) return null;
        const count = lane !== "done" && (
          <span className="ms-2 font-normal text-muted tabular-nums">{shown.length}</span>
        );
        return (
          <Section
            key={lane}
            title={
              <>
                {t(`jobs.lane.${lane}`)}
                {count}
              </>
            }
          >
            <ul aria-label={t(`jobs.lane.${lane}`)} className="card divide-y">
              {shown.map((job) => (
                <JobCard key={job.id} job={job} />
              ))}
            </ul>
          </Section>
        );
      })}
      <ProblemNotice error={last?.error} />
      {hasMore && (
        <Button
          small
          tone="quiet"
          className="w-full"
          busy={last?.isPending}
          onClick={() => setSkips([...skips, PAGE * (skips.length + 1)])}
        >
          {t("common.showMore")}
        </Button>
      )}
    </>
  );
}
