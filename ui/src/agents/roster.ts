import { useMutation, useQuery } from "@tanstack/react-query";
import { useBackend } from "../api/backend";
import type { Api, Roster } from "../api/bindings";
import { keys } from "../api/cache";

export function useRoster() {
  const { api } = useBackend();
  return useQuery({ queryKey: keys.agents, queryFn: api.agents });
}

/** Runs a method that changes an agent's file, and shows the roster that it returns everywhere. */
export function useRosterChange() {
  const { api, cache } = useBackend();
  return useMutation({
    mutationFn: (change: (api: Api) => Promise<Roster>) => change(api),
    onSuccess: (roster) => cache.setQueryData(keys.agents, roster),
  });
}
