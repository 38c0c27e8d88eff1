import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { useShallow } from "zustand/react/shallow";
import { purposeOf } from "../always-on/purpose";
import { useAnnouncements } from "../always-on/useAnnouncements";
import { useTray } from "../always-on/useTray";
import { useBackend } from "../api/backend";
import { Consent } from "../consent/Consent";
import { Overlay } from "../kit/Overlay";
import { useMedia } from "../kit/useMedia";
import { Sidebar } from "../rooms/Sidebar";
import { NewRoom } from "../setup/NewRoom";
import { Dialogs } from "./Dialogs";
import { alwaysOnTab, showRoom, toggleSidebar, useNavigation, WIDE } from "./navigation";
import { conversation, pages } from "./parts";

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
    </div>
  );
}

const AgentsPage = pages.component((part) => part.AgentsPage);
const AlwaysOnPage = pages.component((part) => part.AlwaysOnPage);
const LibraryPage = pages.component((part) => part.LibraryPage);
const MemoryPage = pages.component((part) => part.MemoryPage);
const UsagePage = pages.component((part) => part.UsagePage);
const JobScreen = conversation.component((part) => part.JobScreen);
const RoomScreen = conversation.component((part) => part.RoomScreen);

/** Where the user has gone, or until its code has loaded, where they were. */
function usePlace() {
  const wanted = useNavigation(useShallow((now) => ({ room: now.room, page: now.page, tab: alwaysOnTab(now) })));
  const isPage = Boolean(wanted.page ?? wanted.tab);
  const isRoom = !isPage && wanted.room !== null;
  const [hasPages, hasRooms] = [pages.useModule(isPage), conversation.useModule(isRoom)];
  const [shown, setShown] = useState(wanted);
  if (shown !== wanted && (isPage ? hasPages : !isRoom || hasRooms)) setShown(wanted);
  return shown;
}

function Main() {
  const { room, page, tab } = usePlace();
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
