import type { Link } from "../remote/link";
import type { Call, Envelope, RoomId } from "./bindings";

/** All that the UI knows of where it runs. */
export interface Transport {
  call: Call;
  /** Resolves once no later event can be missed. Events come in batches, about one a frame. */
  subscribe: (onBatch: (batch: Envelope[]) => void) => Promise<void>;
  host: Host;
  /** Absent where Majlis runs on this device. */
  remote?: Remote;
}

/** A host that is reached over the link. */
export interface Remote {
  /** What this end is: a phone's page, or the window as a team's client. */
  kind: "phone" | "window";
  address: string;
  link: Link;
  leave: () => Promise<void>;
}

/** The window's way to its team's server. */
export interface TeamBridge {
  call: Call;
  /** Each connection begins with a `refresh`. An empty batch says that there will be no more. */
  follow: (onBatch: (batch: Envelope[]) => void) => Promise<void>;
  unfollow: () => Promise<void>;
}

/** What only the program around the page can do. A picker that is cancelled gives nothing. */
export interface Host {
  pickFolder: () => Promise<string | null>;
  pickFiles: () => Promise<string[]>;
  pickSavePath: (name: string) => Promise<string | null>;
  openLink: (url: string) => Promise<void>;
  /** With no room, the file is the library's. */
  openFile: (room: RoomId | null, path: string) => Promise<void>;
  revealFile: (room: RoomId | null, path: string) => Promise<void>;
  /** While there is a tray icon, closing the window leaves Majlis running. With no words, there is none. */
  setTray: (words: { tooltip: string; open: string; quit: string } | null) => Promise<void>;
  /** Shows a system notification. Both parts are plain text. */
  notify: (title: string, body: string) => Promise<void>;
  /** Returns the function that stops listening. */
  onFileDrag: (listener: (drag: FileDrag) => void) => () => void;
}

export type FileDrag = { kind: "over" } | { kind: "left" } | { kind: "dropped"; paths: string[] };
