import { queryOptions, useQuery } from "@tanstack/react-query";
import { useBackend } from "../../api/backend";
import type { Api, Job, JobState, RoomId } from "../../api/bindings";
import { keys } from "../../api/cache";
import { purposeOf } from "../purpose";

type Lane = "needsYou" | "running" | "done";

const LANES: Record<JobState, Lane> = {
  needs_you: "needsYou",
  offered: "needsYou",
  queued: "running",
  running: "running",
  done: "done",
  failed: "done",
  stopped: "done",
  dropped: "done",
};

export const inLane = (jobs: Job[], lane: Lane) => jobs.filter(({ state }) => LANES[state] === lane);

/** With nothing skipped, the open jobs and the latest closed ones. */
export const jobsQuery = (api: Api, skip = 0) =>
  queryOptions({ queryKey: [...keys.alwaysOn, "jobs", skip], queryFn: () => api.jobs(skip) });

/** Nothing for a room that is no job's, or whose job ended long ago. */
export function useJob(room: RoomId): Job | undefined {
  const { api } = useBackend();
  const select = (jobs: Job[]) => jobs.find(({ id }) => id === room);
  return useQuery({ ...jobsQuery(api), enabled: purposeOf(room) === "job", select }).data;
}
