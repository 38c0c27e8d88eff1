import { useQuery } from "@tanstack/react-query";
import { useBackend } from "../api/backend";
import type { Roster } from "../api/bindings";
import { keys } from "../api/cache";
import { useChange } from "../api/useChange";

export function useRoster() {
  const { api } = useBackend();
  return useQuery({ queryKey: keys.agents, queryFn: api.agents });
}

/** Runs a method that changes an agent's file, and shows the roster that it returns everywhere. */
export const useRosterChange = () => useChange<Roster>(keys.agents);
