import { keepPreviousData, useMutation, useQuery } from "@tanstack/react-query";
import { useBackend } from "../api/backend";
import type { Api } from "../api/bindings";
import { keys } from "../api/cache";

/** Latest first, or with a query the best first. */
export function useMemories(query: string) {
  const { api } = useBackend();
  return useQuery({
    queryKey: [...keys.memories, query],
    queryFn: () => api.memories(query),
    placeholderData: keepPreviousData,
  });
}

/** Runs a method that changes an entry, and ends once the lists show it. */
export function useMemoryChange() {
  const { api, cache } = useBackend();
  return useMutation({
    mutationFn: (change: (api: Api) => Promise<unknown>) => change(api),
    onSuccess: () => cache.invalidateQueries({ queryKey: keys.memories }),
  });
}
