import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { useStore } from "zustand";
import { useBackend } from "../api/backend";
import type { RoomId } from "../api/bindings";
import { Failed, Loading } from "../kit/states";
import { TopBar } from "../shell/TopBar";
import { RoomComposer } from "./RoomComposer";
import { RoomContext } from "./roomContext";
import { RoomHeader } from "./RoomHeader";
import { createRoomSession } from "./roomSession";
import { SidePanel } from "./SidePanel";
import { Transcript } from "./Transcript";

/** Give it the room's id as its key too: it follows one room for life. */
export function RoomScreen({ id }: { id: RoomId }) {
  const { t } = useTranslation();
  const { api, listen } = useBackend();
  const [session] = useState(() => createRoomSession(api, id));
  const draft = useStore(session.store, (current) => current.draft);
  const error = useStore(session.store, (current) => current.error);

  useEffect(() => {
    const stop = listen(session.receive);
    void session.load();
    return stop;
  }, [listen, session]);

  if (error || !draft) {
    return (
      <main className="min-w-0 flex-1">
        <TopBar />
        <h1 className="sr-only">{t(error ? "common.loadFailed" : "common.loading")}</h1>
        <div className="column">
          {error ? <Failed error={error} onRetry={() => void session.load()} /> : <Loading />}
        </div>
      </main>
    );
  }
  return (
    <RoomContext value={session}>
      <main className="flex min-w-0 flex-1 flex-col">
        <RoomHeader />
        <Transcript />
        <RoomComposer stored={draft} />
      </main>
      <SidePanel room={id} />
    </RoomContext>
  );
}
