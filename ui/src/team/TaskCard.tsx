import clsx from "clsx";
import { ChevronRight } from "lucide-react";
import { useTranslation } from "react-i18next";
import { useUnfolded } from "../conversation/roomContext";
import { Badge } from "../kit/Badge";
import { Clamp } from "../kit/Clamp";
import { Markdown } from "../markdown/Markdown";
import { showTask, useNavigation } from "../shell/navigation";
import { directionOf } from "../text/direction";
import { describeEnding } from "./describeEnding";
import { Elapsed } from "./Elapsed";
import { MemberTag } from "./MemberTag";
import { TaskStatus } from "./TaskStatus";
import type { Work } from "./work";

/** A named agent's task: who has it, how far it is, and in the end the answer. */
export function TaskCard({ work }: { work: Work }) {
  const { t } = useTranslation();
  const [whole, toggle] = useUnfolded(`answer-${work.task}`);
  const onShow = useNavigation(({ panel }) => panel?.task === work.task);
  const why = describeEnding(work);
  const answer = work.outcome?.answer.trim();
  return (
    <li
      data-task={work.task}
      className={clsx(
        "flex min-w-0 grow flex-col overflow-hidden rounded-xl border bg-raised text-start shadow-card",
        onShow && "border-accent/60",
        // A long answer does not read well in a narrow column.
        whole && "basis-full!",
      )}
    >
      <button
        type="button"
        title={t("task.showSteps")}
        onClick={() => showTask(work.task)}
        className="group flex flex-col items-stretch justify-start gap-1.5 rounded-[inherit] rounded-b-none p-3 text-start -outline-offset-2 only:grow only:rounded-[inherit] hover:bg-hover"
      >
        <span className="flex items-center gap-2">
          <MemberTag member={work.member} />
          {work.manner === "background" && <Badge>{t("task.background")}</Badge>}
          <ChevronRight className="mirrored ms-auto size-3.5 text-muted group-hover:text-ink" />
        </span>
        <span dir={directionOf(work.brief)} className="line-clamp-2 text-sm wrap-anywhere text-soft">
          {work.brief}
        </span>
        <span className="flex items-center justify-between gap-3">
          <TaskStatus work={work} />
          <Elapsed work={work} />
        </span>
      </button>
      {(why || answer) && (
        <div className="space-y-2 border-t px-3 py-2.5 [&_.prose]:text-base">
          {why && (
            <p className={clsx("text-sm wrap-anywhere", work.state === "failed" ? "text-bad" : "text-muted")}>{why}</p>
          )}
          {answer && (
            <Clamp open={whole} onToggle={toggle} className="max-h-36">
              <Markdown text={answer} />
            </Clamp>
          )}
        </div>
      )}
    </li>
  );
}
