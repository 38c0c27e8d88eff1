import { useMutation } from "@tanstack/react-query";
import { ArrowLeft, CircleStop, ListChecks } from "lucide-react";
import { useMemo, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useBackend } from "../api/backend";
import { useQuestions } from "../consent/questions";
import { useRoom, useRoomSession, useSpeakers, useUnfolded } from "../conversation/roomContext";
import { threadOf } from "../conversation/roomState";
import { RowList } from "../conversation/RowList";
import { buildRows } from "../conversation/rows";
import { Button } from "../kit/Button";
import { Clamp } from "../kit/Clamp";
import { IconButton } from "../kit/IconButton";
import { Notice } from "../kit/Notice";
import { PlainText } from "../kit/PlainText";
import { Empty, Loaded } from "../kit/states";
import { toastProblem } from "../kit/toastProblem";
import { showTask } from "../shell/navigation";
import { describeEnding } from "./describeEnding";
import { Elapsed } from "./Elapsed";
import { memberName } from "./members";
import { MemberTag } from "./MemberTag";
import { TaskStatus } from "./TaskStatus";
import { useSteps, useWork } from "./useWork";
import type { Work } from "./work";

/** One task: what was asked, and each step that its member took. */
export function TaskView({ task, close }: { task: string; close: ReactNode }) {
  const { t } = useTranslation();
  const steps = useSteps(task);
  const work = useWork(task);
  const parent = useRoom(({ ledger }) => ledger.find(({ id }) => id === task)?.parent ?? null);
  return (
    <>
      <div className="flex h-12 shrink-0 items-center gap-1 border-b px-2.5">
        <IconButton icon={ArrowLeft} className="mirrored" label={t("common.back")} onClick={() => showTask(parent)} />
        <h2 className="min-w-0 flex-1">
          <MemberTag member={work?.member ?? { worker: { task, agent: null } }} />
        </h2>
        {work?.state === "working" && <StopButton task={task} />}
        {close}
      </div>
      {work && <Brief work={work} />}
      <Loaded query={steps}>{() => <Steps task={task} work={work} />}</Loaded>
    </>
  );
}

function StopButton({ task }: { task: string }) {
  const { t } = useTranslation();
  const { api } = useBackend();
  const { id } = useRoomSession();
  const stop = useMutation({ mutationFn: () => api.stopTask(id, task), onError: toastProblem });
  return (
    <Button small icon={CircleStop} busy={stop.isPending} onClick={() => stop.mutate()}>
      {t("task.stop")}
    </Button>
  );
}

function Brief({ work }: { work: Work }) {
  const { t } = useTranslation();
  const [whole, toggle] = useUnfolded(`brief-${work.task}`);
  return (
    <div className="max-h-1/2 shrink-0 space-y-1 overflow-y-auto border-b bg-sunken px-4 py-3 text-sm">
      <div className="flex items-center gap-3">
        <p className="caption grow truncate">{t("task.from", { name: memberName(work.giver) })}</p>
        {work.state !== "working" && <TaskStatus work={work} className="shrink-0" />}
        <Elapsed work={work} />
      </div>
      <Clamp open={whole} onToggle={toggle} className="max-h-24">
        <PlainText text={work.brief} />
      </Clamp>
    </div>
  );
}

function Steps({ task, work }: { task: string; work: Work | undefined }) {
  const { t } = useTranslation();
  const { id } = useRoomSession();
  const { messages } = useRoom((state) => threadOf(state, task));
  const speakers = useSpeakers(task);
  const asked = useQuestions();
  const working = work?.state === "working";
  const host = work?.member ?? messages[0]?.author;
  const rows = useMemo(() => {
    const questions = asked.filter(({ room }) => room === id);
    return buildRows(messages, working ? { speakers, questions } : null, host);
  }, [messages, working, speakers, asked, id, host]);
  const why = work && describeEnding(work);

  if (rows.length === 0) return <Empty icon={ListChecks} title={t("task.noSteps")} hint={why ?? undefined} />;
  return (
    <RowList task={task} label={t("task.steps")} rows={rows}>
      {why && (
        <div className="column pt-3">
          <Notice tone={work.state === "failed" ? "bad" : "info"}>{why}</Notice>
        </div>
      )}
    </RowList>
  );
}
