import { CircleDashed } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { RoomId } from "../../api/bindings";
import { RoomScreen } from "../../conversation/RoomScreen";
import { Button } from "../../kit/Button";
import { Empty } from "../../kit/states";
import { showAlwaysOn } from "../../shell/navigation";
import { TopBar } from "../../shell/TopBar";
import { workerName } from "../../team/members";
import { useJob } from "./useJobs";

/** A job's room, which does not exist until the job's turn has come. */
export function JobScreen({ id }: { id: RoomId }) {
  const { t } = useTranslation();
  if (useJob(id)?.state !== "queued") return <RoomScreen id={id} />;
  return (
    <main className="min-w-0 flex-1">
      <TopBar>
        <h1 className="px-1.5 font-semibold">{workerName(id)}</h1>
      </TopBar>
      <Empty icon={CircleDashed} title={t("jobs.queued")} hint={t("jobs.queuedHint")}>
        <Button small onClick={() => showAlwaysOn("jobs")}>
          {t("jobs.back")}
        </Button>
      </Empty>
    </main>
  );
}
