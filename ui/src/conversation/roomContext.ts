import { createContext, use } from "react";
import { useStore } from "zustand";
import { useShallow } from "zustand/react/shallow";
import type { RoomSession } from "./roomSession";
import type { RoomState } from "./roomState";

/** Provided only once the room has loaded. */
export const RoomContext = createContext<RoomSession | null>(null);

export function useRoomSession(): RoomSession {
  const session = use(RoomContext);
  if (!session) throw new Error("useRoomSession needs a RoomContext above it");
  return session;
}

/** Redraws only when the selected part changes, so that a token reaches few components. */
export function useRoom<T>(select: (state: RoomState) => T): T {
  return useStore(useRoomSession().store, ({ state }) => select(state!));
}

/** The members at work on a task, or with none, in the room itself. */
export const useSpeakers = (task: string | null) =>
  useRoom(useShallow(({ live }) => live?.filter((seat) => seat.task === task) ?? []));

/** Whether the user has unfolded something, and the way to change that. */
export function useUnfolded(id: string): [boolean, () => void] {
  const { store, toggle } = useRoomSession();
  return [useStore(store, ({ unfolded }) => unfolded[id] ?? false), () => toggle(id)];
}
