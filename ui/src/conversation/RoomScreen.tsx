import { useTranslation } from "react-i18next";
import type { RoomId } from "../api/bindings";
import { Failed, Loading } from "../kit/states";
import { TopBar } from "../shell/TopBar";
import { RoomComposer } from "./RoomComposer";
import { RoomContext } from "./roomContext";
import { RoomHeader } from "./RoomHeader";
import { SidePanel } from "./SidePanel";
import { Transcript } from "./Transcript";
import { useOpenRoom } from "./useOpenRoom";

/** Give it the room's id as its key too: it follows one room for life. */
export function RoomScreen({ id }: { id: RoomId }) {
  const { t } = useTranslation();
  const { session, draft, error } = useOpenRoom(id);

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
