import { Channel, invoke } from "@tauri-apps/api/core";
import { getCurrentWebview } from "@tauri-apps/api/webview";
import type { TeamBridge, Transport } from "./transport";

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
      const listening = getCurrentWebview().onDragDropEvent(({ payload }) => {
        if (payload.type === "drop") listener({ kind: "dropped", paths: payload.paths });
        else listener({ kind: payload.type === "leave" ? "left" : "over" });
      });
      return () => void listening.then((stop) => stop());
    },
  },
};

export const tauriTeam: TeamBridge = {
  call: (method, params) => invoke("call_team", { method, params }),
  follow: (onBatch) => invoke("follow_team", { channel: new Channel(onBatch) }),
  unfollow: () => invoke("unfollow_team"),
};
