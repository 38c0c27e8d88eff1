import { useQuery } from "@tanstack/react-query";
import { useMemo } from "react";
import { keys } from "../api/cache";
import { useRoom, useRoomSession } from "../conversation/roomContext";
import { isRunning } from "../conversation/roomState";
import { collectWork, workFromLedger, type Work } from "./work";

/** Loads a task's steps into the room's state, where events keep them current. */
export function useSteps(task: string | null) {
  const { id, loadSteps } = useRoomSession();
  return useQuery({
    queryKey: [...keys.steps, id, task],
    queryFn: () => loadSteps(task!).then(() => true),
    enabled: task !== null,
    gcTime: 0,
  });
}

/** All that is known of a task. Its whole brief and its outcome are among its giver's messages. */
export function useWork(task: string): Work | undefined {
  const line = useRoom(({ ledger }) => ledger.find(({ id }) => id === task));
  useSteps(line?.parent ?? null);
  const thread = useRoom((state) => state.thread);
  const steps = useRoom((state) => state.steps);
  const running = useRoom(isRunning);
  return useMemo(() => {
    const told = [thread, ...Object.values(steps)].map(({ messages }) => collectWork(messages, running).get(task));
    const work = told.find(Boolean) ?? (line && workFromLedger(line));
    return work && { ...work, state: line?.state ?? work.state };
  }, [thread, steps, running, task, line]);
}
