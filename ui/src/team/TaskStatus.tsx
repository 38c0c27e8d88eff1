import clsx from "clsx";
import { Check, CircleAlert, CirclePause, CircleStop } from "lucide-react";
import { useTranslation } from "react-i18next";
import { useRoom } from "../conversation/roomContext";
import { Doing } from "./Doing";
import type { Work } from "./work";

const MARKS = {
  done: <Check className="size-3.5 text-good" />,
  failed: <CircleAlert className="size-3.5 text-bad" />,
  stopped: <CircleStop className="size-3.5" />,
  cut: <CirclePause className="size-3.5 text-warn" />,
};

interface Props {
  work: Pick<Work, "task" | "member" | "state">;
  className?: string;
}

/** What a task's member is doing, or how the task ended. */
export function TaskStatus({ work: { task, member, state }, className }: Props) {
  const { t } = useTranslation();
  const seat = useRoom(({ live }) => live?.find((other) => other.task === task));
  return (
    <span className={clsx("flex min-w-0 items-center gap-1.5 text-xs text-muted", className)}>
      {state === "working" ? (
        <Doing alone member={member} seat={seat} />
      ) : (
        <>
          {MARKS[state]}
          {t(`task.state.${state}`)}
        </>
      )}
    </span>
  );
}
