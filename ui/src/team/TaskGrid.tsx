import clsx from "clsx";
import { useTranslation } from "react-i18next";
import { useUnfolded } from "../conversation/roomContext";
import { Button } from "../kit/Button";
import { Facts } from "../kit/Facts";
import { TaskCard } from "./TaskCard";
import type { Work } from "./work";

const SHOWN_AT_FIRST = 6;
const STATES = ["working", "done", "failed", "stopped", "cut"] as const;

/** Tasks that were given together, side by side where there is room. */
export function TaskGrid({ id, tasks }: { id: string; tasks: Work[] }) {
  const { t } = useTranslation();
  const [all, toggle] = useUnfolded(id);
  const { length } = tasks;
  const tally = STATES.map((state) => {
    const total = tasks.filter((work) => work.state === state).length;
    return total > 0 && t(`task.tally.${state}`, { total });
  });
  return (
    <div className="py-2">
      {length > SHOWN_AT_FIRST && (
        <div className="mb-1.5 flex items-center justify-between gap-3">
          <p className="text-sm text-muted">
            <Facts facts={tally} />
          </p>
          <Button small tone="quiet" aria-expanded={all} onClick={toggle}>
            {all ? t("task.showFewer") : t("task.showAll", { total: length })}
          </Button>
        </div>
      )}
      {/* Four look better as two pairs than as three and one. */}
      <ul className={clsx("flex flex-wrap gap-2", length === 4 ? "*:basis-60" : "*:basis-52")}>
        {(all ? tasks : tasks.slice(0, SHOWN_AT_FIRST)).map((work) => (
          <TaskCard key={work.task} work={work} />
        ))}
      </ul>
    </div>
  );
}
