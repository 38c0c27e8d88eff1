import { useMutation, useQuery } from "@tanstack/react-query";
import { useBackend } from "../api/backend";
import type { SyncOptions, SyncStatus } from "../api/bindings";
import { keys } from "../api/cache";
import { useChange } from "../api/useChange";

export function useSyncStatus() {
  const { api } = useBackend();
  return useQuery({ queryKey: keys.sync, queryFn: () => api.syncStatus() });
}

export const useSyncChange = () => useChange<SyncStatus>(keys.sync);

/** Its `refresh` event loads the status again, whether it ends well or not. */
export function useSyncRun() {
  const { api } = useBackend();
  return useMutation({
    mutationFn: (options: Partial<SyncOptions>) => api.syncNow({ may_replace: false, verifies: false, ...options }),
  });
}

export type SyncRun = ReturnType<typeof useSyncRun>;
