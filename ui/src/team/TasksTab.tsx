import { ListChecks } from "lucide-react";
import { memo } from "react";
import { useTranslation } from "react-i18next";
import { useRoom } from "../conversation/roomContext";
import type { Seat } from "../conversation/seats";
import { Empty } from "../kit/states";
import { showTask } from "../shell/navigation";
import { Doing } from "./Doing";
import { nest } from "./ledger";
import { LedgerList } from "./LedgerList";
import { keyOf } from "./members";
import { MemberTag } from "./MemberTag";

/** Who is at work now, and the work that has been given. */
export function TasksTab() {
  const { t } = useTranslation();
  const live = useRoom((state) => state.live);
  const ledger = useRoom((state) => state.ledger);
  return (
    <div className="space-y-3">
      {live && live.length > 0 && (
        <div>
          <h2 className="caption px-2.5 py-1.5">{t("team.members")}</h2>
          <div
            role="group"
            aria-label={t("team.members")}
            tabIndex={0}
            className="max-h-[35vh] overflow-y-auto rounded-lg -outline-offset-2"
          >
            {live.map((seat) => (
              <MemberRow key={keyOf(seat.member)} seat={seat} />
            ))}
          </div>
        </div>
      )}
      {ledger.length === 0 ? (
        <Empty icon={ListChecks} title={t("team.noTasks")} hint={t("team.noTasksHint")} />
      ) : (
        <div>
          <h2 className="caption px-2.5 py-1.5">{t("team.ledger")}</h2>
          <LedgerList branches={nest(ledger)} />
        </div>
      )}
    </div>
  );
}

const MemberRow = memo(function MemberRow({ seat }: { seat: Seat }) {
  const { member, task } = seat;
  const content = (
    <>
      <span className="max-w-1/2 shrink-0">
        <MemberTag member={member} />
      </span>
      <span className="ms-auto flex min-w-0 items-center gap-1.5 text-xs text-muted">
        <Doing alone member={member} seat={seat} />
      </span>
    </>
  );
  return task === null ? (
    <p className="list-row bg-transparent!">{content}</p>
  ) : (
    <button type="button" className="list-row" onClick={() => showTask(task)}>
      {content}
    </button>
  );
});
