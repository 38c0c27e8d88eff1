import { create } from "zustand";
import type { AgentFile, AgentProfile } from "../api/bindings";

export interface ProfileEdit {
  kind: "profile";
  profile: AgentProfile;
  /** The agent that is being edited. With none, it is a new one. */
  replaces: string | null;
  /** A model wrote it, and the user has yet to accept it. */
  drafted?: boolean;
}

/** A broken file can be mended only as text. */
export interface TextEdit {
  kind: "text";
  file: AgentFile;
  text: string;
}

/** It outlives the page, so that a look at a room loses nothing that was typed. */
export const useEditing = create<{ edit: ProfileEdit | TextEdit | null }>(() => ({ edit: null }));

export const setEdit = (edit: ProfileEdit | TextEdit) => useEditing.setState({ edit });
export const closeEditor = () => useEditing.setState({ edit: null });

const BLANK: AgentProfile = { name: "", description: "", model: null, tools: null, skills: [], instructions: "" };

export const editNew = () => setEdit({ kind: "profile", profile: BLANK, replaces: null });

export const editFile = (file: AgentFile) =>
  setEdit(
    file.profile
      ? { kind: "profile", profile: file.profile, replaces: file.name }
      : { kind: "text", file, text: file.text },
  );
