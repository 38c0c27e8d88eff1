import { useQuery } from "@tanstack/react-query";
import { useBackend } from "../api/backend";
import type { Skill } from "../api/bindings";
import { keys } from "../api/cache";
import { useChange } from "../api/useChange";

export function useSkills() {
  const { api } = useBackend();
  return useQuery({ queryKey: keys.skills, queryFn: api.skills });
}

export const useSkillsChange = () => useChange<Skill[]>(keys.skills);

/** Those in whose name or description every word of the query is found. */
export function matching<T extends { name: string; description: string }>(skills: T[], query: string): T[] {
  const words = query.toLowerCase().split(/\s+/);
  return skills.filter(({ name, description }) => {
    const text = `${name} ${description}`.toLowerCase();
    return words.every((word) => text.includes(word));
  });
}
