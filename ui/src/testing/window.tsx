import { QueryClientProvider } from "@tanstack/react-query";
import { act, render } from "@testing-library/react";
import { Tooltip } from "radix-ui";
import type { ReactNode } from "react";
import { BackendContext, createBackend } from "../api/backend";
import type { Envelope, Event, Overview } from "../api/bindings";
import { keys } from "../api/cache";
import type { Host } from "../api/transport";

const OVERVIEW = {
  user_home: "/home/me",
  accounts: [],
  confinement: { kind: "full" },
  settings: {
    models: { embedding: null },
    library: { folders: [], by_meaning: true },
    memory: { remembers: true, learns: true },
  },
} as unknown as Overview;

/** Draws a part of the window for what the real one cannot be made to do, such as answering a system picker. */
export function showWith(part: ReactNode, answers: Record<string, unknown>, host: Partial<Host> = {}) {
  const calls: [method: string, params: unknown][] = [];
  const known: Record<string, unknown> = { overview: OVERVIEW, questions: [], ...answers };
  let deliver: (batch: Envelope[]) => void;
  const backend = createBackend({
    call(method, params) {
      calls.push([method, params]);
      return Promise.resolve(structuredClone(known[method] ?? null));
    },
    subscribe: (onBatch) => Promise.resolve(void (deliver = onBatch)),
    host: host as Host,
  });
  backend.cache.setQueryData(keys.overview, OVERVIEW);
  render(
    <BackendContext value={backend}>
      <QueryClientProvider client={backend.cache}>
        <Tooltip.Provider>{part}</Tooltip.Provider>
      </QueryClientProvider>
    </BackendContext>,
  );
  return { calls, emit: (event: Event) => act(() => deliver([{ cursor: 1, event }])) };
}
