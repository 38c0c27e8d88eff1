import { useInfiniteQuery } from "@tanstack/react-query";
import { Inbox } from "lucide-react";
import { memo, useState } from "react";
import { useTranslation } from "react-i18next";
import { useBackend } from "../api/backend";
import type { Fate, Trigger } from "../api/bindings";
import { keys } from "../api/cache";
import { Badge } from "../kit/Badge";
import { Button } from "../kit/Button";
import { Select } from "../kit/Select";
import { Empty, Loaded } from "../kit/states";
import { Origin } from "./arrivals/Origin";
import { Excerpt } from "./Excerpt";
import { JobLink } from "./jobs/JobLink";
import { Moment } from "./Moment";
import { useStatus } from "./useAlwaysOn";

const PAGE = 100;
const TAKEN: Fate[] = ["routed", "passed_through", "scheduled"];

/** Every event that came, and why it was or was not acted on. */
export function TriggerLog() {
  const { t } = useTranslation();
  const { api } = useBackend();
  const names = useStatus().data?.sources.map(({ settings }) => settings.name) ?? [];
  const [source, setSource] = useState("");
  const log = useInfiniteQuery({
    queryKey: [...keys.alwaysOn, "triggers", source],
    queryFn: ({ pageParam }) => api.triggers(source || null, pageParam),
    initialPageParam: null as number | null,
    getNextPageParam: (page) => (page.length < PAGE ? undefined : page.at(-1)?.number),
    // Every page that is kept is loaded again with each change.
    gcTime: 0,
  });
  return (
    <div className="space-y-3">
      <div className="flex flex-wrap items-center gap-x-6 gap-y-2">
        <p className="grow basis-64 text-sm text-muted">{t("triggers.hint")}</p>
        <div className="w-44 max-sm:w-full">
          <Select
            unlabelled
            label={t("triggers.source")}
            value={source}
            options={[["", t("triggers.allSources")], ...names.map((name): [string, string] => [name, name])]}
            onChange={setSource}
          />
        </div>
      </div>
      <Loaded query={log}>
        {({ pages }) =>
          pages[0]?.length ? (
            <ul className="card divide-y">
              {pages.flat().map((trigger) => (
                <Entry key={trigger.number} trigger={trigger} />
              ))}
            </ul>
          ) : (
            <Empty icon={Inbox} title={t("triggers.none")} hint={t("triggers.noneHint")} />
          )
        }
      </Loaded>
      {log.hasNextPage && (
        <Button
          small
          tone="quiet"
          className="w-full"
          busy={log.isFetchingNextPage}
          onClick={() => void log.fetchNextPage()}
        >
          {t("common.showMore")}
        </Button>
      )}
    </div>
  );
}

const Entry = memo(function Entry({ trigger }: { trigger: Trigger }) {
  const { t } = useTranslation();
  const { number, text, at, fate, jobs } = trigger;
  const isTaken = TAKEN.includes(fate);
  return (
    <li className="space-y-1 px-3.5 py-2.5">
      <div className="flex items-baseline gap-2 text-sm text-muted">
        <Origin trigger={trigger} />
        <span className="ms-auto text-xs">t{number}</span>
        <Moment at={at} />
      </div>
      <Excerpt text={text} className={isTaken ? undefined : "text-soft"} />
      <div className="flex flex-wrap items-baseline gap-x-2 text-sm text-muted">
        <Badge tone={isTaken ? "accent" : fate === "over_budget" || fate === "missed" ? "warn" : "plain"}>
          {t(isTaken ? "triggers.taken" : "triggers.dropped")}
        </Badge>
        {t(`triggers.fate.${fate}`)}
        {jobs.map((job) => (
          <JobLink key={job} id={job} />
        ))}
      </div>
    </li>
  );
});
