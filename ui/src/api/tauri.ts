import { Channel, invoke } from "@tauri-apps/api/core";
import type { FileDrag, TeamBridge, Transport } from "./transport";

const dragListeners = new Set<(drag: FileDrag) => void>();

const tellOfDrag = (drag: FileDrag) => dragListeners.forEach((listener) => listener(drag));
let followingDrags: Promise<unknown> | undefined;

export const tauriTransport: Transport = {
  call: (method, params) => invoke("call", { method, params }),
  subscribe: (onBatch) => invoke("subscribe", { channel: new Channel(onBatch) }),
  host: {
    pickFolder: () => invoke("pick_folder"),
    pickFiles: () => invoke("pick_files"),
    pickSavePath: (name) => invoke("pick_save_path", { name }),
    openLink: (url) => invoke("open_link", { url }),
    openFile: (room, path) => invoke("open_file", { room, path }),
    revealFile: (room, path) => invoke("reveal_file", { room, path }),
    setTray: (words) => invoke("set_tray", { words }),
    notify: (title, body) => invoke("notify", { title, body }),
    onFileDrag(listener) {
      followingDrags ??= invoke("follow_drags", { channel: new Channel(tellOfDrag) });
      dragListeners.add(listener);
      return () => void dragListeners.delete(listener);
    },
  },
};

export const tauriTeam: TeamBridge = {
  call: (method, params) => invoke("call_team", { method, params }),
  follow: (onBatch) => invoke("follow_team", { channel: new Channel(onBatch) }),
  unfollow: () => invoke("unfollow_team"),
};
