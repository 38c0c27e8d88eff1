import { useMutation, useQuery } from "@tanstack/react-query";
import { useBackend } from "../api/backend";
import type { AlwaysOnSettings, Api } from "../api/bindings";
import { keys } from "../api/cache";
import { useOverview, useSettingsChange } from "../api/overview";

export function useStatus() {
  const { api } = useBackend();
  return useQuery({ queryKey: [...keys.alwaysOn, "status"], queryFn: api.alwaysOn });
}

/** Runs a method that changes a job, a reply, a source or a secret, and ends once the lists show it. */
export function useAlwaysOnChange() {
  const { api, cache } = useBackend();
  return useMutation({
    mutationFn: (change: (api: Api) => Promise<unknown>) => change(api),
    onSuccess: () => cache.invalidateQueries({ queryKey: keys.alwaysOn }),
    // A change may hold a typed secret, which must not outlive its form.
    gcTime: 0,
  });
}

export function useAlwaysOnSettings() {
  const settings = useOverview().settings.always_on;
  const change = useSettingsChange();
  const save = (part: Partial<AlwaysOnSettings>, onSuccess?: () => void) =>
    change.mutate((api) => api.setAlwaysOn({ ...settings, ...part }), { onSuccess });
  return { settings, save, change };
}
