import type { ReactNode } from "react";
import { useStore } from "zustand";
import type { Draft } from "./draft";

/** Goes around the little that shows a draft's text, so that a key redraws nothing else. */
export function DraftText({ draft, children }: { draft: Draft; children: (text: string) => ReactNode }) {
  return children(useStore(draft.store, ({ text }) => text));
}
