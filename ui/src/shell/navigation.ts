import { create } from "zustand";
import { ROUTER, WATCHDOG } from "../always-on/purpose";
import type { Direction, Passage, Room, RoomId, RunId, RunReport } from "../api/bindings";

export type SettingsSection =
  | "model"
  | "alwaysOn"
  | "skills"
  | "packages"
  | "connectors"
  | "guests"
  | "devices"
  | "sync"
  | "team"
  | "safety"
  | "web"
  | "limits"
  | "appearance"
  | "data"
  | "checkup";

export type Dialog =
  | { kind: "palette" }
  | { kind: "folder" }
  /** `guest` is the one that is being edited. */
  | { kind: "settings"; section: SettingsSection; guest?: string }
  | { kind: "rename" | "delete"; room: Room }
  | { kind: "undo"; room: RoomId; run: RunId; direction: Direction }
  | { kind: "passage"; cite: string; passage?: Passage }
  | { kind: "raise"; report: RunReport };

/** The side panel. A file lies over a task, and a task over the tabs. */
export interface Panel {
  tab: "files" | "tasks";
  list: "changes" | "folder";
  file: string | null;
  task: string | null;
}

type AlwaysOnList = "jobs" | "triggers" | "outbox" | "notices";
export type AlwaysOnTab = AlwaysOnList | "assistant" | "watchdog";

/** Usage covers one room, or with none, all. */
type Page =
  | { kind: "usage"; room: Room | null }
  | { kind: "agents" | "library" | "memory" }
  | { kind: "alwaysOn"; list: AlwaysOnList };

/** What is on show. */
interface Navigation {
  /** With none, the screen that starts one. */
  room: RoomId | null;
  /** Takes the conversation's place. */
  page: Page | null;
  panel: Panel | null;
  dialog: Dialog | null;
  /** The list of rooms, beside the conversation in a wide window and over it in a narrow one. */
  sidebar: boolean;
  drawer: boolean;
}

/** From this width on, the list of rooms has a column of its own. */
export const WIDE = "(min-width: 760px)";
const CHANGES: Panel = { tab: "files", list: "changes", file: null, task: null };

export const useNavigation = create<Navigation>(() => ({
  room: null,
  page: null,
  panel: null,
  dialog: null,
  sidebar: true,
  drawer: false,
}));
const set = useNavigation.setState;

export const showRoom = (room: RoomId | null) =>
  set((now) => ({ room, page: null, drawer: false, panel: room === now.room ? now.panel : null }));
const showPage = (page: Page) => set({ page, room: null, panel: null, drawer: false });
export const showUsage = (room: Room | null) => showPage({ kind: "usage", room });
export const showAgents = () => showPage({ kind: "agents" });
export const showLibrary = () => showPage({ kind: "library" });
export const showMemory = () => showPage({ kind: "memory" });

/** Two of its tabs are rooms, so whatever leads to a room leads to them too. */
export function showAlwaysOn(tab: AlwaysOnTab) {
  if (tab === "assistant" || tab === "watchdog") showRoom(tab === "assistant" ? ROUTER : WATCHDOG);
  else showPage({ kind: "alwaysOn", list: tab });
}

export function alwaysOnTab({ room, page }: Navigation): AlwaysOnTab | null {
  if (page) return page.kind === "alwaysOn" ? page.list : null;
  return room === ROUTER ? "assistant" : room === WATCHDOG ? "watchdog" : null;
}

export const toggleSidebar = () =>
  set((now) => (matchMedia(WIDE).matches ? { sidebar: !now.sidebar } : { drawer: !now.drawer }));

export const showDialog = (dialog: Dialog) => set({ dialog, drawer: false });
export const showSettings = (section: SettingsSection) => showDialog({ kind: "settings", section });
export const showGuest = (guest: string) => showDialog({ kind: "settings", section: "guests", guest });
export const closeDialog = () => set({ dialog: null });

const changePanel = (part: Partial<Panel>) => set((now) => ({ panel: { ...(now.panel ?? CHANGES), ...part } }));
export const showFiles = (list: Panel["list"]) => set({ panel: { ...CHANGES, list } });
export const showChanges = () => showFiles("changes");
export const showFile = (file: string | null) => changePanel({ file });
/** With none, the list of tasks. */
export const showTask = (task: string | null) => changePanel({ tab: "tasks", task, file: null });
export const togglePanel = () => set((now) => ({ panel: now.panel ? null : CHANGES }));
