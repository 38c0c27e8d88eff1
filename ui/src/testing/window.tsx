import { QueryClientProvider } from "@tanstack/react-query";
import { act, fireEvent, render, screen, waitFor } from "@testing-library/react";
import { Tooltip } from "radix-ui";
import type { ReactNode } from "react";
import { expect } from "vitest";
import { BackendContext, createBackend } from "../api/backend";
import type { Envelope, Event, Overview } from "../api/bindings";
import { keys } from "../api/cache";
import type { Host } from "../api/transport";
import { visible } from "./text";

const OVERVIEW = {
  client: "local",
  user_home: "/home/me",
  accounts: [],
  confinement: { kind: "full" },
  settings: {
    models: { embedding: null },
    link: { on: false },
    always_on: { on: false },
    library: { folders: [], by_meaning: true },
    skills: { global: true, market: null, off: [] },
    limits: { steps: 100 },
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
      // A promise is for a call that fails, or that the test holds back.
      const answer = known[method];
      return answer instanceof Promise ? answer : Promise.resolve(structuredClone(answer ?? null));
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

/** Presses a button once it is there and enabled. */
export async function press(name: string) {
  const button = await screen.findByRole<HTMLButtonElement>("button", { name: (label) => visible(label) === name });
  await waitFor(() => expect(button.disabled).toBe(false), { timeout: 10_000 });
  fireEvent.click(button);
}

export async function fill(label: string, value: string) {
  fireEvent.change(await screen.findByLabelText((text) => visible(text) === label), { target: { value } });
}

export const pageText = () => visible(document.body.textContent);
