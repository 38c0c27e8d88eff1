import { createStore } from "zustand";
import type { Call, Envelope } from "../api/bindings";
import { toProblem } from "../api/problem";
import { LinkTrouble } from "./trouble";

type OnBatch = (batch: Envelope[]) => void;

/** One connection to a host. Once it is lost, its calls reject with `link_lost`. */
export interface Line {
  call: Call;
  /** Resolves once no later event can be missed. */
  follow: (onBatch: OnBatch) => Promise<void>;
  lost: Promise<void>;
  close: () => void;
}

export interface LinkState {
  standing: "connecting" | "online" | "offline" | "revoked";
  /** Why the last try failed. */
  error: unknown;
  /** The messages whose answers were lost, until the host can be asked whether they came. */
  unconfirmed: string[];
}

export type Link = ReturnType<typeof createLink>;

/** These change nothing, so they can wait for the link and be asked again. */
const READS = new Set(
  `overview agents skills always_on jobs triggers outbox notices library search_library cited_passage usage list_rooms
  open_room earlier_messages task_steps questions report undo_plan undo_diff changed_files list_folder preview_file
  pdf_page picture spilled_text`.split(/\s+/),
);
const FIRST_PAUSE = 250;
const LONGEST_PAUSE = 10_000;
/** A read that the link never lasts through must not be asked for ever. */
const TRIES = 4;

export const isLost = (error: unknown) => toProblem(error).kind === "link_lost";

/** Keeps a line to the host for as long as it is paired. */
export function createLink(dial: () => Promise<Line>) {
  const store = createStore<LinkState>(() => ({ standing: "connecting", error: null, unconfirmed: [] }));
  let line: Line | null = null;
  let waiting: ((line: Line) => void)[] = [];
  let wake = () => {};
  let stopped = false;

  async function attend(onBatch: OnBatch, isFirst: boolean) {
    const next = await dial();
    try {
      // Events were missed, and their cursors may begin again, so all is loaded afresh before the first of them.
      let owesRefresh = !isFirst;
      const deliver: OnBatch = (batch) => {
        if (owesRefresh) onBatch([{ cursor: 0, event: { type: "refresh" } }]);
        owesRefresh = false;
        if (batch.length > 0) onBatch(batch);
      };
      await next.follow(deliver);
      if (stopped) return;
      deliver([]);
      line = next;
      store.setState({ standing: "online", error: null });
      waiting.forEach((resume) => resume(next));
      waiting = [];
      await next.lost;
    } finally {
      line = null;
      next.close();
    }
  }

  async function keep(onBatch: OnBatch) {
    let [pause, isFirst] = [FIRST_PAUSE, true];
    while (!stopped) {
      try {
        await attend(onBatch, isFirst);
        [pause, isFirst] = [FIRST_PAUSE, false];
        store.setState({ standing: "offline" });
      } catch (error) {
        if (toProblem(error).kind === "not_paired") return store.setState({ standing: "revoked", error });
        store.setState({ standing: "offline", error });
        pause = Math.min(pause * 2, LONGEST_PAUSE);
      }
      await new Promise<void>((resume) => setTimeout((wake = resume), pause));
    }
  }

  const call: Call = async (method, params) => {
    if (!READS.has(method)) {
      // Done later, it might no longer be what the user wants.
      if (!line) throw new LinkTrouble("offline");
      return line.call(method, params);
    }
    for (let tries = 1; ; tries++) {
      const used = line ?? (await new Promise<Line>((resume) => waiting.push(resume)));
      try {
        return await used.call(method, params);
      } catch (error) {
        if (!isLost(error) || tries === TRIES) throw error;
        if (line === used) line = null;
        used.close();
      }
    }
  };

  return {
    store,
    call,
    /** Calls wait for the link by themselves, so this need not. */
    subscribe: (onBatch: OnBatch) => Promise.resolve(void keep(onBatch)),
    /** Cuts short the pause before the next try. */
    retry: () => wake(),
    stop() {
      stopped = true;
      line?.close();
    },
  };
}
