import { createStore } from "zustand";
import type { Api, Envelope, MessagePage, Room, RoomId, Said } from "../api/bindings";
import { applyEvent, applyView, changeThread, threadOf, type RoomState } from "./roomState";
import { withEarlier, withLatest, withOnlyLast } from "./thread";

interface Session {
  state: RoomState | null;
  /** As it was stored when the room was last loaded. */
  draft: Said | null;
  error: unknown;
  /** The rows that the user unfolded. Kept here because rows leave the page as it scrolls. */
  unfolded: Record<string, boolean>;
}

/** In pages. Beyond it, what was on show gives way to the latest, and is loaded again by scrolling. */
const LONGEST_GAP = 10;

export type RoomSession = ReturnType<typeof createRoomSession>;

/** Loads a room and keeps it up to date with the batches that it is given. */
export function createRoomSession(api: Pick<Api, "openRoom" | "earlierMessages" | "taskSteps">, id: RoomId) {
  const store = createStore<Session>(() => ({ state: null, draft: null, error: null, unfolded: {} }));
  /** Events that came while the room was loading. The view may or may not reflect them. */
  let held: Envelope[] | null = null;

  async function load() {
    if (held) return;
    const waiting: Envelope[] = (held = []);
    try {
      const latest = await api.openRoom(id);
      const view = { ...latest, page: await closeGap(latest.page) };
      store.setState(({ state }) => ({ state: applyView(state, view), draft: view.draft, error: null }));
    } catch (error) {
      store.setState({ error });
    }
    held = null;
    receive(waiting);
  }

  /** Reaches back from the latest page to the last message on show, after a time without events. */
  async function closeGap(page: MessagePage) {
    const last = store.getState().state?.thread.messages.at(-1)?.seq ?? Infinity;
    for (let pages = 0; pages < LONGEST_GAP && page.has_earlier && (page.messages[0]?.seq ?? 0) > last; pages++) {
      const earlier = await api.earlierMessages(id, page.messages[0]!.seq);
      page = { ...earlier, messages: [...earlier.messages, ...page.messages] };
    }
    return page;
  }

  function receive(batch: Envelope[]) {
    // A reload is to follow, and those held so far may count from another host's cursor.
    if (held && batch.some(({ event }) => event.type === "refresh")) held.length = 0;
    if (held) return void held.push(...batch);
    update((state) => batch.reduce(applyEvent, state));
    if (batch.some(({ event }) => event.type === "refresh")) void load();
  }

  function update(change: (state: RoomState) => RoomState) {
    const { state } = store.getState();
    const next = state && change(state);
    if (next !== state) store.setState({ state: next });
  }

  async function loadSteps(task: string) {
    // From here on its events are kept, so none that races with the page is lost.
    update((state) => changeThread(state, task, (thread) => thread));
    const page = await api.taskSteps(id, task, null);
    update((state) => changeThread(state, task, (thread) => withLatest(thread, page)));
  }

  /** Of a task's steps, or with none, of the room itself. */
  async function loadEarlier(task: string | null) {
    const { state } = store.getState();
    const first = state && threadOf(state, task).messages[0];
    if (!first) return;
    const page = await (task === null ? api.earlierMessages(id, first.seq) : api.taskSteps(id, task, first.seq));
    // A reload meanwhile may have moved the start, and the page would then leave a hole.
    update((now) =>
      changeThread(now, task, (thread) => (thread.messages[0] === first ? withEarlier(thread, page) : thread)),
    );
  }

  const keepLast = (task: string | null, count: number) =>
    update((state) => changeThread(state, task, (thread) => withOnlyLast(thread, count)));

  const toggle = (key: string) =>
    store.setState(({ unfolded }) => ({ unfolded: { ...unfolded, [key]: !unfolded[key] } }));

  const showModelOf = ({ model }: Room) => update((state) => ({ ...state, room: { ...state.room, model } }));

  return { id, store, load, receive, loadSteps, loadEarlier, keepLast, toggle, showModelOf };
}
