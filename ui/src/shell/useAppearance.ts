import { useLayoutEffect } from "react";
import type { Appearance, Theme } from "../api/bindings";
import { speak } from "../i18n";
import { useMedia } from "../kit/useMedia";

export function useIsDark(theme: Theme) {
  const systemIsDark = useMedia("(prefers-color-scheme: dark)");
  return theme === "system" ? systemIsDark : theme === "dark";
}

/** Puts the theme, the language and its direction on the page. */
export function useAppearance(appearance: Appearance | undefined) {
  const dark = useIsDark(appearance?.theme ?? "system");
  const language = appearance?.language ?? "system";
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = dark ? "dark" : "light";
  }, [dark]);
  useLayoutEffect(() => void speak(language), [language]);
}
