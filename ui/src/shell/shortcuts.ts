/** The key that goes with Ctrl, or with Command on a Mac. `code` finds it on an Arabic keyboard too. */
export interface Shortcut {
  key: string;
  code: string;
}

export const SHORTCUTS = {
  palette: { key: "k", code: "KeyK" },
  newRoom: { key: "n", code: "KeyN" },
  sidebar: { key: "b", code: "KeyB" },
  panel: { key: "e", code: "KeyE" },
  settings: { key: ",", code: "Comma" },
} satisfies Record<string, Shortcut>;

const onMac = navigator.userAgent.includes("Mac OS");

export const shortcutLabel = ({ key }: Shortcut) => (onMac ? "⌘" : "Ctrl+") + key.toUpperCase();

export function isPressed({ key, code }: Shortcut, event: KeyboardEvent) {
  if (!(onMac ? event.metaKey : event.ctrlKey) || event.altKey || event.shiftKey) return false;
  return /^[ -~]$/.test(event.key) ? event.key.toLowerCase() === key : event.code === code;
}
