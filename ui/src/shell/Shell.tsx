import { useEffect } from "react";
import { useTranslation } from "react-i18next";
import { AgentsPage } from "../agents/AgentsPage";
import { AlwaysOnPage } from "../always-on/AlwaysOnPage";
import { JobScreen } from "../always-on/jobs/JobScreen";
import { purposeOf } from "../always-on/purpose";
import { useAnnouncements } from "../always-on/useAnnouncements";
import { useTray } from "../always-on/useTray";
import { useBackend } from "../api/backend";
import { Consent } from "../consent/Consent";
import { RoomScreen } from "../conversation/RoomScreen";
import { Overlay } from "../kit/Overlay";
import { useMedia } from "../kit/useMedia";
import { LibraryPage } from "../library/LibraryPage";
import { MarkdownPreload } from "../markdown/Markdown";
import { MemoryPage } from "../memory/MemoryPage";
import { Sidebar } from "../rooms/Sidebar";
import { NewRoom } from "../setup/NewRoom";
import { UsagePage } from "../usage/UsagePage";
import { Dialogs } from "./Dialogs";
import { alwaysOnTab, showRoom, toggleSidebar, useNavigation, WIDE } from "./navigation";

export function Shell() {
  const { listen } = useBackend();
  const room = useNavigation((state) => state.room);
  useEffect(
    () =>
      listen((batch) => {
        if (batch.some(({ event }) => event.type === "room_deleted" && event.room === room)) showRoom(null);
      }),
    [listen, room],
  );
  useTray();
  useAnnouncements();
  return (
    <div className="flex h-full">
      <Rooms />
      <Main />
      <Dialogs />
      <Consent />
      <MarkdownPreload />
    </div>
  );
}

function Main() {
  const room = useNavigation((state) => state.room);
  const page = useNavigation((state) => state.page);
  const tab = useNavigation(alwaysOnTab);
  if (tab) return <AlwaysOnPage tab={tab} />;
  switch (page?.kind) {
    case "library":
      return <LibraryPage />;
    case "agents":
      return <AgentsPage />;
    case "memory":
      return <MemoryPage />;
    case "usage":
      return <UsagePage room={page.room} />;
    default:
      if (room && purposeOf(room) === "job") return <JobScreen key={room} id={room} />;
      return room ? <RoomScreen key={room} id={room} /> : <NewRoom />;
  }
}

function Rooms() {
  const { t } = useTranslation();
  const wide = useMedia(WIDE);
  const open = useNavigation((state) => (wide ? state.sidebar : state.drawer));
  if (!open) return null;
  return wide ? (
    <div className="flex w-60 shrink-0 flex-col border-e">
      <Sidebar />
    </div>
  ) : (
    <Overlay label={t("rooms.title")} place="start" className="w-72" onClose={toggleSidebar}>
      <Sidebar />
    </Overlay>
  );
}
