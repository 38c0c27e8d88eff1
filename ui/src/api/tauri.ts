import { Channel, invoke } from "@tauri-apps/api/core";
import { getCurrentWebview } from "@tauri-apps/api/webview";
import type { FileDrag, TeamBridge, Transport } from "./transport";

const dragListeners = new Set<(drag: FileDrag) => void>();

function followDrags() {
  return getCurrentWebview().onDragDropEvent(({ payload }) => {
    const drag: FileDrag =
      payload.type === "drop"
        ? { kind: "dropped", paths: payload.paths }
        : { kind: payload.type === "leave" ? "left" : "over" };
    dragListeners.forEach((listener) => listener(drag));
  });
}

/** It takes four calls to begin, so it is begun once, and not for each room. */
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
      followingDrags ??= followDrags();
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
