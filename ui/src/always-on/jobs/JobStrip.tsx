import { useTranslation } from "react-i18next";
import type { RoomId } from "../../api/bindings";
import { Button } from "../../kit/Button";
import { Notice } from "../../kit/Notice";
import { showAlwaysOn } from "../../shell/navigation";
import { DraftVerdict } from "./Draft";
import { useJob } from "./useJobs";

/** In a job's room, what only the board would otherwise tell. */
export function JobStrip({ id }: { id: RoomId }) {
  const { t } = useTranslation();
  const job = useJob(id);
  if (job?.state === "offered") {
    return (
      <div className="rounded-xl bg-sunken px-3.5 py-2.5">
        <DraftVerdict id={id} />
      </div>
    );
  }
  if (job?.is_draft) return <Notice tone="info">{t("jobs.drafting")}</Notice>;
  if (!job?.is_undelivered) return null;
  const action = (
    <Button small onClick={() => showAlwaysOn("outbox")}>
      {t("alwaysOn.tabs.outbox")}
    </Button>
  );
  return (
    <Notice tone="warn" action={action}>
      {t("jobs.undeliveredHint")}
    </Notice>
  );
}
