import { useState } from "react";
import { useBackend } from "../api/backend";
import type { Api, RoomId, Said } from "../api/bindings";
import { createDraft, type Draft } from "./draft";

/** Drafts outlive their screens, so that a send which fails after the user has moved on still returns its words. */
const drafts = new WeakMap<Pick<Api, "send">, Map<RoomId | null, Draft>>();

function draftOf(api: Api, room: RoomId | null, stored: Said): Draft {
  const known = drafts.get(api) ?? new Map<RoomId | null, Draft>();
  const draft = known.get(room) ?? createDraft(stored, (said) => api.saveDraft(room, said));
  drafts.set(api, known.set(room, draft));
  return draft;
}

export function useDraft(room: RoomId | null, stored: Said): Draft {
  const { api } = useBackend();
  const [draft] = useState(() => draftOf(api, room, stored));
  return draft;
}

/** What was stored for the room that is yet to be started. From then on the draft in memory is the newer one. */
export const storedDraftQuery = (api: Api) => ({
  queryKey: ["draft"],
  queryFn: () => api.draft(null),
  staleTime: Infinity,
});

/** The draft of the room that is yet to be started, for screens that do not show it. */
export const firstDraft = async (api: Api) => draftOf(api, null, await api.draft(null));

/** Gives a room that has just been started the first words of its next message. */
export const beginDraft = (api: Api, room: RoomId, text: string) =>
  draftOf(api, room, { text, attachments: [] }).setText(text);

export const saveAgain = (api: Pick<Api, "send">, room: RoomId) => drafts.get(api)?.get(room)?.persist();
