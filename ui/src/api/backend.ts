import type { QueryClient } from "@tanstack/react-query";
import { createContext, use } from "react";
import { createApi, type Api, type Envelope } from "./bindings";
import { createCache, dropStale, followAlwaysOn } from "./cache";
import type { Host, Remote, Transport } from "./transport";

type Listener = (batch: Envelope[]) => void;

export interface Backend {
  api: Api;
  host: Host;
  remote?: Remote;
  cache: QueryClient;
  /** Returns the function that stops listening. */
  listen: (listener: Listener) => () => void;
}

export function createBackend(transport: Transport): Backend {
  const cache = createCache();
  const listeners = new Set<Listener>([(batch) => dropStale(cache, batch), followAlwaysOn(cache)]);
  const subscribed = transport.subscribe((batch) => listeners.forEach((listener) => listener(batch)));
  return {
    // Calls wait for the subscription, so nothing can happen unseen between an answer and the first event.
    api: createApi((method, params) => subscribed.then(() => transport.call(method, params))),
    host: transport.host,
    remote: transport.remote,
    cache,
    listen(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export const BackendContext = createContext<Backend | null>(null);

export function useBackend(): Backend {
  const backend = use(BackendContext);
  if (!backend) throw new Error("useBackend needs a BackendContext above it");
  return backend;
}
