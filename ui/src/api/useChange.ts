import { useMutation, type QueryKey } from "@tanstack/react-query";
import { useBackend } from "./backend";
import type { Api } from "./bindings";

/** Runs a method that returns a query's new data, and shows that everywhere. */
export function useChange<Data>(queryKey: QueryKey) {
  const { api, cache } = useBackend();
  return useMutation({
    mutationFn: (change: (api: Api) => Promise<Data>) => change(api),
    onSuccess: (data) => cache.setQueryData(queryKey, data),
    // A change may hold a typed secret, which must not outlive its form.
    gcTime: 0,
  });
}
