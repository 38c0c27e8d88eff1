import { QueryClient, type QueryKey } from "@tanstack/react-query";
import type { Envelope, Event, Message, RoomId } from "./bindings";

/** The prefixes of the queries that events make stale. */
export const keys = {
  overview: ["overview"],
  rooms: ["rooms"],
  questions: ["questions"],
  usage: ["usage"],
  agents: ["agents"],
  skills: ["skills"],
  market: ["market"],
  packages: ["packages"],
  connectors: ["connectors"],
  steps: ["steps"],
  library: ["library"],
  memories: ["memories"],
  lessons: ["lessons"],
  alwaysOn: ["always-on"],
  devices: ["devices"],
  sync: ["sync"],
  localModels: ["local-models"],
  files: (room: RoomId) => ["files", room],
};

export function createCache() {
  // The backend is on this computer: it answers when offline, and asking again changes nothing.
  const local = { networkMode: "always", retry: false } as const;
  return new QueryClient({ defaultOptions: { queries: local, mutations: local } });
}

export function dropStale(cache: QueryClient, batch: Envelope[]) {
  const stale = new Map(batch.flatMap(({ event }) => staleAfter(event)).map((key) => [key.join(), key]));
  for (const queryKey of stale.values()) {
    // A first load that is still in flight would otherwise pass for fresh.
    void cache.cancelQueries({ queryKey }).then(() => cache.invalidateQueries({ queryKey }));
  }
}

/** The least time, in milliseconds, between two reloads of the always-on room's lists. */
const BREATH = 300;

/** These events can come hundreds of times a second, so one reload runs at a time, and stands for all that came before it. */
export function followAlwaysOn(cache: QueryClient) {
  const queryKey = keys.alwaysOn;
  let due = false;
  let reloading = false;

  async function reload() {
    reloading = true;
    while (due) {
      // A load that is in flight is left to finish, but may have missed the change.
      due = cache.isFetching({ queryKey }) > 0;
      await cache.invalidateQueries({ queryKey }, { cancelRefetch: false });
      await new Promise((resume) => setTimeout(resume, BREATH));
    }
    reloading = false;
  }

  return (batch: Envelope[]) => {
    due ||= batch.some(({ event: { type } }) => type === "always_on" || type === "notice" || type === "refresh");
    if (due && !reloading) void reload();
  };
}

function staleAfter(event: Event): QueryKey[] {
  switch (event.type) {
    case "refresh":
      return [
        keys.overview,
        keys.rooms,
        keys.questions,
        keys.usage,
        keys.agents,
        keys.skills,
        keys.market,
        keys.packages,
        keys.connectors,
        keys.steps,
        keys.library,
        keys.memories,
        keys.lessons,
        keys.devices,
        keys.sync,
        ["files"],
      ];
    case "room":
    case "room_deleted":
      return [keys.rooms, keys.questions, keys.memories];
    case "library":
      return event.work ? [] : [keys.library];
    case "connectors":
      return [keys.connectors];
    case "devices":
      return [keys.devices];
    case "spent":
      return [keys.usage];
    case "message":
      return staleAfterMessage(event.message);
    default:
      return [];
  }
}

function staleAfterMessage({ body, room }: Message): QueryKey[] {
  switch (body.kind) {
    case "result":
      if (body.tool === "change_policy") return [keys.overview];
      return body.detail?.kind === "changed" || body.detail?.kind === "ran" ? [keys.files(room)] : [];
    case "job_ended":
    case "undone":
    case "report":
      return [keys.files(room)];
    case "asked":
    case "decided":
      return [keys.questions];
    default:
      return [];
  }
}
