import { memo } from "react";
import { useTranslation } from "react-i18next";
import type { Task } from "../api/bindings";
import { Badge } from "../kit/Badge";
import { showTask } from "../shell/navigation";
import { directionOf } from "../text/direction";
import type { Branch } from "./ledger";
import { MemberTag } from "./MemberTag";
import { TaskStatus } from "./TaskStatus";

export function LedgerList({ branches }: { branches: Branch[] }) {
  return (
    <ul>
      {branches.map(({ task, under }) => (
        <li key={task.id}>
          <Line task={task} />
          {under.length > 0 && (
            <div className="ms-5 border-s ps-2.5">
              <LedgerList branches={under} />
            </div>
          )}
        </li>
      ))}
    </ul>
  );
}

const Line = memo(function Line({ task: { id, member, manner, state, brief, then } }: { task: Task }) {
  const { t } = useTranslation();
  const handOff = manner === "hand_off";
  const content = (
    <>
      <span className="flex items-center justify-between gap-3">
        <MemberTag member={member} />
        {handOff && state === "working" ? (
          <Badge tone="accent">{t("floor.badge")}</Badge>
        ) : (
          <span className="shrink-0">
            {state === "working" ? (
              <Badge tone="accent">{t("task.state.working")}</Badge>
            ) : (
              <TaskStatus work={{ task: id, member, state }} />
            )}
          </span>
        )}
      </span>
      <span className="block space-y-0.5 ps-7.5 text-sm wrap-anywhere">
        <span dir={directionOf(brief)} className="line-clamp-2 w-fit text-soft">
          {brief || t("floor.noBrief")}
        </span>
        {then && <span className="block text-xs text-muted">{t("floor.then", { then })}</span>}
      </span>
    </>
  );
  const frame = "block w-full space-y-0.5 rounded-lg px-2.5 py-2 text-start";
  // An agent with the floor takes its steps in the room itself.
  if (handOff) return <div className={frame}>{content}</div>;
  return (
    <button type="button" onClick={() => showTask(id)} className={`${frame} -outline-offset-2 hover:bg-hover`}>
      {content}
    </button>
  );
});
