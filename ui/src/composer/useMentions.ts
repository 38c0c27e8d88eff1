import { useId, useState, type RefObject } from "react";
import { useRoster } from "../agents/roster";
import type { Task } from "../api/bindings";
import { addresseesOf, atSignAfter, matching, mentionAtEnd, type Addressee } from "./mentions";
import type { Caret, Completion } from "./MessageBox";

export type Mentions = ReturnType<typeof useMentions>;

/** Completes the name that follows an @. It only inserts text: the backend works out who is addressed. */
export function useMentions(caret: RefObject<Caret | null>, ledger: Task[], enabled: boolean) {
  const id = useId();
  const roster = useRoster();
  const [typed, setTyped] = useState<string | null>(null);
  const [handle, highlight] = useState<string>();
  const options = typed === null ? [] : matching(addresseesOf(roster.data?.agents ?? [], ledger), typed);
  const highlighted = options.find((option) => option.handle === handle) ?? options[0];
  const idOf = (option: Addressee) => `${id}-${options.indexOf(option)}`;

  const choose = (chosen: Addressee) =>
    caret.current?.edit((before) => {
      const remove = (typed?.length ?? 0) + 1;
      return { remove, insert: `${atSignAfter(before.slice(0, -remove))}${chosen.handle} ` };
    });

  const begin = () =>
    caret.current?.edit((before) =>
      mentionAtEnd(before) === "" ? { remove: 1, insert: "@" } : { remove: 0, insert: atSignAfter(before) },
    );

  const completion: Completion = {
    list: highlighted && id,
    option: highlighted && idOf(highlighted),
    onCaret(before) {
      const now = before === null || !enabled ? null : mentionAtEnd(before);
      // Agents are files, which may have been edited elsewhere.
      if (now !== null && typed === null) void roster.refetch();
      if (now !== typed) highlight(undefined);
      setTyped(now);
    },
    onKey(key) {
      if (!highlighted) return false;
      const move = (by: number) => highlight(options.at((options.indexOf(highlighted) + by) % options.length)?.handle);
      if (key === "ArrowDown") move(1);
      else if (key === "ArrowUp") move(-1);
      else if (key === "Enter" || key === "Tab") choose(highlighted);
      else if (key === "Escape") setTyped(null);
      else return false;
      return true;
    },
  };

  return { id, options, highlighted, idOf, choose, begin, completion };
}
