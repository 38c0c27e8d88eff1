import { useTranslation } from "react-i18next";
import { useShallow } from "zustand/react/shallow";
import { useRoom } from "../conversation/roomContext";
import { showTask } from "../shell/navigation";
import { Avatar } from "./Avatar";
import { agentOf, keyOf, memberName } from "./members";

const FACES = 3;

/** Who is at work beside the commander, small enough for the room's header. */
export function AtWork() {
  const { t } = useTranslation();
  const members = useRoom(
    useShallow(({ live }) => (live ?? []).map(({ member }) => member).filter((member) => member !== "commander")),
  );
  if (members.length === 0) return null;
  const faces = [...new Map(members.map((member) => [agentOf(member), member])).values()].slice(0, FACES);
  return (
    <button
      type="button"
      title={[...new Set(members.map(memberName))].join(" · ")}
      onClick={() => showTask(null)}
      className="flex h-8 shrink-0 items-center gap-1.5 rounded-lg px-1.5 text-xs text-muted hover:bg-hover"
    >
      <span className="flex -space-x-1">
        {faces.map((member) => (
          <Avatar key={keyOf(member)} member={member} className="ring-2 ring-page" />
        ))}
      </span>
      <span className="tabular-nums max-sm:sr-only">{t("team.atWork", { total: members.length })}</span>
      <span aria-hidden className="tabular-nums sm:hidden">
        {members.length}
      </span>
    </button>
  );
}
