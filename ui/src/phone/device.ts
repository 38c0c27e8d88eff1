import type { Appearance } from "../api/bindings";
import type { Device } from "../remote/transport";

const KEY = "appearance";

export const storedAppearance = (): Appearance => ({
  theme: "system",
  language: "system",
  ...(JSON.parse(localStorage.getItem(KEY) ?? "{}") as Partial<Appearance>),
});

export const browser: Device = {
  appearance: () => Promise.resolve(storedAppearance()),
  setAppearance: (appearance) => Promise.resolve(localStorage.setItem(KEY, JSON.stringify(appearance))),
  // The address may be a model's, and any other kind could run in this origin.
  openLink: (url) => Promise.resolve(void (/^(https?|mailto):/i.test(url) && open(url, "_blank", "noreferrer"))),
  notify: () => Promise.resolve(),
};
