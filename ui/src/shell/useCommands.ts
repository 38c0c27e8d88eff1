import {
  BookOpen,
  Bot,
  Brain,
  ChartColumn,
  FolderOpen,
  Inbox,
  LibraryBig,
  ListChecks,
  MessageCircleQuestion,
  MonitorSmartphone,
  Moon,
  Package,
  PanelLeft,
  PanelRight,
  Plug,
  Radio,
  Send,
  Settings,
  SquareKanban,
  SquarePen,
  Sun,
  UsersRound,
} from "lucide-react";
import { useTranslation } from "react-i18next";
import { isHosted } from "../always-on/purpose";
import { useIsLocal } from "../api/overview";
import type { Action } from "../kit/Menu";
import { useRoomActions } from "../rooms/useRoomActions";
import { useRooms } from "../rooms/useRooms";
import { useAppearanceSetting } from "../settings/useAppearanceSetting";
import {
  showAgents,
  showAlwaysOn,
  showDialog,
  showLibrary,
  showMemory,
  showRoom,
  showSettings,
  showTask,
  showUsage,
  togglePanel,
  toggleSidebar,
  useNavigation,
} from "./navigation";
import { SHORTCUTS, type Shortcut } from "./shortcuts";
import { useIsDark } from "./useAppearance";

export interface Command extends Action {
  shortcut?: Shortcut;
}

/** The one list behind both the palette and the shortcuts. */
export function useCommands(): Command[] {
  const { t } = useTranslation();
  const [appearance, changeAppearance] = useAppearanceSetting();
  const dark = useIsDark(appearance.theme);
  const id = useNavigation((state) => state.room);
  const room = useRooms("").data?.find((hit) => hit.room.id === id)?.room;
  const actionsFor = useRoomActions();
  const isLocal = useIsLocal();
  const atHost = (...commands: Command[]) => (isLocal ? commands : []);
  const switchTheme = () => changeAppearance({ theme: dark ? "light" : "dark" });

  return [
    { label: t("rooms.new"), icon: SquarePen, shortcut: SHORTCUTS.newRoom, run: () => showRoom(null) },
    ...atHost({ label: t("palette.folder"), icon: FolderOpen, run: () => showDialog({ kind: "folder" }) }),
    ...(id && !isHosted(id)
      ? [
          { label: t("palette.files"), icon: PanelRight, shortcut: SHORTCUTS.panel, run: togglePanel },
          { label: t("palette.tasks"), icon: ListChecks, run: () => showTask(null) },
        ]
      : []),
    ...(room ? actionsFor(room) : []),
    { label: t("rooms.toggle"), icon: PanelLeft, shortcut: SHORTCUTS.sidebar, run: toggleSidebar },
    { label: t(dark ? "palette.light" : "palette.dark"), icon: dark ? Sun : Moon, run: switchTheme },
    { label: t("alwaysOn.title"), icon: Radio, run: () => showAlwaysOn("assistant") },
    { label: t("alwaysOn.commands.jobs"), icon: SquareKanban, run: () => showAlwaysOn("jobs") },
    { label: t("alwaysOn.commands.triggers"), icon: Inbox, run: () => showAlwaysOn("triggers") },
    { label: t("alwaysOn.commands.outbox"), icon: Send, run: () => showAlwaysOn("outbox") },
    { label: t("alwaysOn.commands.watchdog"), icon: MessageCircleQuestion, run: () => showAlwaysOn("watchdog") },
    ...atHost(
      { label: t("library.title"), icon: LibraryBig, run: showLibrary },
      { label: t("agents.title"), icon: UsersRound, run: showAgents },
      { label: t("memory.title"), icon: Brain, run: showMemory },
    ),
    { label: t("usage.title"), icon: ChartColumn, run: () => showUsage(null) },
    ...atHost(
      { label: t("alwaysOn.commands.settings"), icon: Radio, run: () => showSettings("alwaysOn") },
      { label: t("settings.skills.title"), icon: BookOpen, run: () => showSettings("skills") },
      { label: t("settings.packages.title"), icon: Package, run: () => showSettings("packages") },
      { label: t("settings.connectors.title"), icon: Plug, run: () => showSettings("connectors") },
      { label: t("settings.guests.title"), icon: Bot, run: () => showSettings("guests") },
      { label: t("settings.devices.title"), icon: MonitorSmartphone, run: () => showSettings("devices") },
    ),
    { label: t("settings.title"), icon: Settings, shortcut: SHORTCUTS.settings, run: () => showSettings("model") },
  ];
}
