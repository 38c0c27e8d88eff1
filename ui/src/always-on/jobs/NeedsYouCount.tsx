import { useQuery } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { useBackend } from "../../api/backend";
import { Badge } from "../../kit/Badge";
import { inLane, jobsQuery } from "./useJobs";

/** How many jobs wait for the user. With none, nothing. */
export function NeedsYouCount() {
  const { t } = useTranslation();
  const { api } = useBackend();
  const total = useQuery({ ...jobsQuery(api), select: (jobs) => inLane(jobs, "needsYou").length }).data;
  if (!total) return null;
  return (
    <Badge tone="warn">
      <span className="sr-only">{t("jobs.lane.needsYou")} </span>
      <span className="tabular-nums">{total}</span>
    </Badge>
  );
}
