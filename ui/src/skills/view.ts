import { create } from "zustand";
import type { Skill } from "../api/bindings";

export interface NewSkill {
  kind: "new";
  name: string;
  description: string;
  instructions: string;
}

export interface SkillEdit {
  kind: "edit";
  name: string;
  text: string;
}

type View = { kind: "list" | "market" } | { kind: "skill"; id: Pick<Skill, "name" | "tier"> } | NewSkill | SkillEdit;

/** It outlives the dialog, so that a stray Escape loses nothing that was typed. */
export const useSkillsView = create<{ view: View; query: string }>(() => ({ view: { kind: "list" }, query: "" }));

export const setView = (view: View) => useSkillsView.setState({ view });
export const setQuery = (query: string) => useSkillsView.setState({ query });
export const showSkills = () => setView({ kind: "list" });
export const showSkill = ({ name, tier }: Pick<Skill, "name" | "tier">) =>
  setView({ kind: "skill", id: { name, tier } });
