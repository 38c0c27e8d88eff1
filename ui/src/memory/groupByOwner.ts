import type { Member, MemoryEntry } from "../api/bindings";
import { keyOf } from "../team/members";

interface OwnerGroup {
  owner: Member;
  entries: MemoryEntry[];
}

/** The user's profile, and each member's notes. Entries keep their order, and members one that no edit changes. */
export function groupByOwner(all: MemoryEntry[]): { profile: MemoryEntry[]; notes: OwnerGroup[] } {
  const notes = new Map<string, OwnerGroup>();
  for (const entry of all) {
    const { owner } = entry.memory;
    if (owner === null) continue;
    const group = notes.get(keyOf(owner)) ?? { owner, entries: [] };
    group.entries.push(entry);
    notes.set(keyOf(owner), group);
  }
  const rank = ({ owner }: OwnerGroup) => (owner === "commander" ? "" : keyOf(owner));
  return {
    profile: all.filter(({ memory }) => memory.owner === null),
    notes: [...notes.values()].sort((a, b) => rank(a).localeCompare(rank(b))),
  };
}
