import { useEffect, useState } from "react";
import { useStore } from "zustand";
import { useBackend } from "../api/backend";
import type { RoomId } from "../api/bindings";
import { createRoomSession } from "./roomSession";

/** Follows the room that it is first given. There is a `draft` once that has loaded. */
export function useOpenRoom(id: RoomId) {
  const { api, listen } = useBackend();
  const [session] = useState(() => createRoomSession(api, id));
  const draft = useStore(session.store, (current) => current.draft);
  const error = useStore(session.store, (current) => current.error);

  useEffect(() => {
    const stop = listen(session.receive);
    void session.load();
    return stop;
  }, [listen, session]);

  return { session, draft, error };
}
