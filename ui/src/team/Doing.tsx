import clsx from "clsx";
import { useTranslation } from "react-i18next";
import type { Activity, Member, Task } from "../api/bindings";
import { useQuestions } from "../consent/questions";
import { useRoom, useRoomSession } from "../conversation/roomContext";
import type { Seat } from "../conversation/seats";
import { describeStep } from "../conversation/steps/describeStep";
import { describeCause, describeProblem, describeSwitch } from "../i18n/problems";
import { useCountdown } from "../kit/useCountdown";
import { describeProgress } from "./describeProgress";
import { isSame } from "./members";

/** A wait of more seconds than this is told in minutes. */
const LONG_WAIT = 120;

interface Props {
  member: Member;
  /** Absent when the room runs in another process, and between two turns. */
  seat: Seat | undefined;
  /** Its steps are out of sight, so this names the one that runs, on one line. */
  alone?: boolean;
}

const isAwaited = ({ state, manner }: Task) => state === "working" && (manner === "dispatch" || manner === "worker");

/** A dot and a few words for what a member is doing now. */
export function Doing({ member, seat, alone }: Props) {
  const { t } = useTranslation();
  const { id } = useRoomSession();
  const asking = useQuestions().some(({ room, asker }) => room === id && isSame(asker, member));
  const waits = useRoom(({ ledger }) => ledger.some((task) => isAwaited(task) && isSame(task.giver, member)));
  const activity: Activity = seat?.activity ?? { kind: "working" };
  const isIdle = activity.kind === "queued" || activity.kind === "waiting_for_machine";
  const dot = asking ? "bg-warn" : isIdle ? "border border-muted" : "animate-pulse bg-accent";

  function words() {
    if (asking) return t("activity.asking");
    if (activity.kind === "retrying") return <Countdown wait={activity} />;
    if (activity.kind === "progress") return describeProgress(activity);
    if (activity.kind === "waiting_for_machine") return t("activity.waiting_for_machine", { name: activity.name });
    if (seat?.hasText) return t("activity.writing");
    if (activity.kind === "switching")
      return `${describeSwitch(activity.switch)} · ${describeCause(activity.switch.cause)}`;
    if (waits && activity.kind === "working") return t("activity.waitingForTasks");
    const call = alone && activity.kind === "working" && seat?.calls[0];
    return call ? describeStep({ call, result: null, status: "running" }) : t(`activity.${activity.kind}`);
  }

  return (
    <>
      <span className={clsx("m-[3px] size-2 shrink-0 rounded-full", dot)} />
      <span className={clsx(alone && "truncate")}>{words()}</span>
    </>
  );
}

function Countdown({ wait }: { wait: Extract<Activity, { kind: "retrying" }> }) {
  const { t } = useTranslation();
  const left = useCountdown(wait);
  return (
    <span title={describeProblem(wait.cause)}>
      {describeCause(wait.cause)} · {/* A screen reader is told of the wait once, not each second. */}
      <span aria-live="off" className="tabular-nums">
        {left > LONG_WAIT
          ? t("activity.retryingLater", { count: Math.ceil(left / 60) })
          : left > 0
            ? t("activity.retrying", { count: left })
            : t("activity.retryingNow")}
      </span>
    </span>
  );
}
