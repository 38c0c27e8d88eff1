import { useMutation, useQuery } from "@tanstack/react-query";
import { useEffect } from "react";
import { useBackend } from "../api/backend";
import type { Api, Library } from "../api/bindings";
import { keys } from "../api/cache";

const STATE = [...keys.library, "state"];

/** The library, with its work kept current. */
export function useLibrary() {
  const { api, cache, listen } = useBackend();
  useEffect(
    () =>
      listen((batch) => {
        const work = batch.flatMap(({ event }) => (event.type === "library" ? [event.work] : [])).at(-1);
        const shown = cache.getQueryData<Library>(STATE);
        if (!work || !shown) return;
        cache.setQueryData(STATE, { ...shown, work });
        // The stage that has ended has changed the counts, and what can be found.
        if (work.stage !== shown.work?.stage) void cache.invalidateQueries({ queryKey: keys.library });
      }),
    [cache, listen],
  );
  return useQuery({ queryKey: STATE, queryFn: api.library });
}

/** Runs a method that changes the library. Its answer may be older than the last event, so all is loaded again. */
export function useLibraryChange<Argument = void>(change: (api: Api, argument: Argument) => Promise<unknown>) {
  const { api, cache } = useBackend();
  return useMutation({
    mutationFn: (argument: Argument) => change(api, argument),
    onSuccess: () =>
      Promise.all([keys.library, keys.overview].map((queryKey) => cache.invalidateQueries({ queryKey }))),
  });
}
