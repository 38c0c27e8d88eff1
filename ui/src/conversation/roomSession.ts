import { createStore } from "zustand";
import type { Api, Envelope, Room, RoomId, Said } from "../api/bindings";
import { applyEvent, applyView, changeThread, threadOf, type RoomState } from "./roomState";
import { withEarlier, withLatest } from "./thread";

export interface Session {
  state: RoomState | null;
  /** As it was stored when the room was last loaded. */
  draft: Said | null;
  error: unknown;
  /** The rows that the user unfolded. Kept here because rows leave the page as it scrolls. */
  unfolded: Record<string, boolean>;
}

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
      const view = await api.openRoom(id);
      store.setState(({ state }) => ({ state: applyView(state, view), draft: view.draft, error: null }));
    } catch (error) {
      store.setState({ error });
    }
    held = null;
    receive(waiting);
  }

  function receive(batch: Envelope[]) {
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

  const toggle = (key: string) =>
    store.setState(({ unfolded }) => ({ unfolded: { ...unfolded, [key]: !unfolded[key] } }));

  const showModelOf = ({ model }: Room) => update((state) => ({ ...state, room: { ...state.room, model } }));

  return { id, store, load, receive, loadSteps, loadEarlier, toggle, showModelOf };
}
