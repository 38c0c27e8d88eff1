import { useQuery } from "@tanstack/react-query";
import { create } from "zustand";
import { useBackend } from "../api/backend";
import type { Question } from "../api/bindings";
import { keys } from "../api/cache";

const NONE: Question[] = [];

/** The requests that are waiting in any room, oldest first. */
export function useQuestions(): Question[] {
  const { api } = useBackend();
  return useQuery({ queryKey: keys.questions, queryFn: api.questions, staleTime: Infinity }).data ?? NONE;
}

export const idOf = ({ room, request }: Question) => `${room} ${request.id}`;

/** The requests whose dialog the user closed. They go on waiting. */
export const usePutOff = create<{ ids: string[] }>(() => ({ ids: [] }));

export const putOff = (questions: Question[]) => usePutOff.setState({ ids: questions.map(idOf) });
