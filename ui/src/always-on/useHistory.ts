import { useQuery } from "@tanstack/react-query";
import { useBackend } from "../api/backend";
import { keys } from "../api/cache";
import { jobsQuery } from "./jobs/useJobs";

export function useNotices() {
  const { api } = useBackend();
  return useQuery({ queryKey: [...keys.alwaysOn, "notices"], queryFn: api.notices });
}

/** Whether there is anything to look back on. Nothing, until that is known. */
export function useHasHistory(): boolean | undefined {
  const { api } = useBackend();
  const lists = [useQuery(jobsQuery(api)), useNotices()];
  // A list that cannot be loaded says so on its own tab.
  return lists.some(({ isPending }) => isPending) ? undefined : lists.some(({ data }) => data?.length !== 0);
}
