import { useState } from "react";
import { useBackend } from "../api/backend";
import type { Api, RoomId, Said } from "../api/bindings";
import { createDraft, type Draft } from "./draft";

/** Drafts outlive their screens, so that a send which fails after the user has moved on still returns its words. */
const drafts = new Map<RoomId | null, Draft>();

function draftOf(api: Api, room: RoomId | null, stored: Said): Draft {
  const draft = drafts.get(room) ?? createDraft(stored, (said) => api.saveDraft(room, said));
  drafts.set(room, draft);
  return draft;
}

export function useDraft(room: RoomId | null, stored: Said): Draft {
  const { api } = useBackend();
  const [draft] = useState(() => draftOf(api, room, stored));
  return draft;
}

/** The draft of the room that is yet to be started, for screens that do not show it. */
export const firstDraft = async (api: Api) => draftOf(api, null, await api.draft(null));

/** Gives a room that has just been started the first words of its next message. */
export const beginDraft = (api: Api, room: RoomId, text: string) =>
  draftOf(api, room, { text, attachments: [] }).setText(text);

export const saveAgain = (room: RoomId) => drafts.get(room)?.persist();
