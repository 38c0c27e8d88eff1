import { useMutation } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { useBackend } from "../api/backend";
import type { Member } from "../api/bindings";
import { useRoomSession } from "../conversation/roomContext";
import { Button } from "../kit/Button";
import { toastProblem } from "../kit/toastProblem";
import { Avatar } from "./Avatar";
import { memberName } from "./members";

/** Says that messages go to an agent, and offers the way back to the commander. */
export function FloorStrip({ holder }: { holder: Member }) {
  const { t } = useTranslation();
  const { api } = useBackend();
  const { id } = useRoomSession();
  const take = useMutation({ mutationFn: () => api.takeFloor(id), onError: toastProblem });
  return (
    <div className="flex items-center gap-2 rounded-t-[15px] border-b bg-sunken py-1 ps-3 pe-1.5 text-sm">
      <Avatar member={holder} />
      <p role="status" className="min-w-0 grow truncate text-soft">
        {t("floor.held", { name: memberName(holder) })}
      </p>
      <Button small tone="quiet" busy={take.isPending} onClick={() => take.mutate()}>
        {t("floor.take")}
      </Button>
    </div>
  );
}
