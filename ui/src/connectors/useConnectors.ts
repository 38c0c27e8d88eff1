import { useMutation, useQuery } from "@tanstack/react-query";
import { useBackend } from "../api/backend";
import type { Api } from "../api/bindings";
import { keys } from "../api/cache";

export function useConnectors() {
  const { api } = useBackend();
  return useQuery({ queryKey: keys.connectors, queryFn: api.connectors });
}

/** Runs a method that changes a connector, and ends once the list shows it. A failure changes its state too. */
export function useConnectorChange<Result>() {
  const { api, cache } = useBackend();
  return useMutation({
    mutationFn: (change: (api: Api) => Promise<Result>) => change(api),
    onSettled: () => cache.invalidateQueries({ queryKey: keys.connectors }),
    // A change may hold a typed secret, which must not outlive its form.
    gcTime: 0,
  });
}
