import type { RoomId, Said } from "../api/bindings";

/** The drafts that this device keeps for one host. */
export function draftsFor(host: string) {
  const prefix = `draft ${host} `;
  const keyOf = (room: RoomId | null) => prefix + (room ?? "");
  return {
    read: (room: RoomId | null): Said => ({ text: localStorage.getItem(keyOf(room)) ?? "", attachments: [] }),
    save: (room: RoomId | null, { text }: Said) =>
      text ? localStorage.setItem(keyOf(room), text) : localStorage.removeItem(keyOf(room)),
    clear: () =>
      Object.keys(localStorage)
        .filter((key) => key.startsWith(prefix))
        .forEach((key) => localStorage.removeItem(key)),
  };
}
