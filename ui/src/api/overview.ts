import { useQuery } from "@tanstack/react-query";
import { useBackend } from "./backend";
import type { Overview } from "./bindings";
import { keys } from "./cache";
import { useChange } from "./useChange";

export function useOverviewQuery() {
  const { api } = useBackend();
  return useQuery({ queryKey: keys.overview, queryFn: api.overview, refetchOnMount: false });
}

/** For screens, which are shown only once the overview has loaded. */
export function useOverview(): Overview {
  const { data } = useOverviewQuery();
  if (!data) throw new Error("useOverview was called before the overview loaded");
  return data;
}

/** A client over the link only follows and steers rooms. `Overview.client` says which kind it is. */
export const useIsLocal = () => !useBackend().remote;

/** Runs a method that changes settings, and shows the overview that it returns everywhere. */
export const useSettingsChange = () => useChange<Overview>(keys.overview);
