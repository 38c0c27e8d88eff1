import { Hammer } from "lucide-react";
import { useTranslation } from "react-i18next";
import { showTask } from "../shell/navigation";
import { directionOf } from "../text/direction";
import { describeEnding } from "./describeEnding";
import { memberName } from "./members";
import { TaskStatus } from "./TaskStatus";
import type { Work } from "./work";

/** An anonymous worker is its giver's own hand, so its task is one line among the giver's steps. */
export function WorkerLine({ work }: { work: Work }) {
  const { t } = useTranslation();
  const why = describeEnding(work);
  return (
    <>
      <button
        type="button"
        title={t("task.showSteps")}
        onClick={() => showTask(work.task)}
        className="-mx-1.5 flex h-7 max-w-full items-center gap-2 rounded-md px-1.5 text-sm text-muted -outline-offset-2 hover:bg-hover"
      >
        <Hammer className="size-3.5" />
        <span className="shrink-0">{memberName(work.member)}</span>
        <bdi dir={directionOf(work.brief)} className="truncate font-medium text-soft">
          {work.brief}
        </bdi>
        <TaskStatus work={work} className="max-w-[min(14rem,28vw)] shrink-0" />
      </button>
      {why && <p className="ps-5.5 pb-1 text-xs wrap-anywhere text-muted">{why}</p>}
    </>
  );
}
