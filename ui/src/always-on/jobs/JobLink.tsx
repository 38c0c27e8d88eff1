import { useTranslation } from "react-i18next";
import type { RoomId } from "../../api/bindings";
import { showRoom } from "../../shell/navigation";
import { workerName } from "../../team/members";

export function JobLink({ id }: { id: RoomId }) {
  const { t } = useTranslation();
  return (
    <button
      type="button"
      onClick={() => showRoom(id)}
      className="min-h-6 w-fit rounded text-sm font-medium text-accent hover:underline"
    >
      {t("jobs.open", { name: workerName(id) })}
    </button>
  );
}
