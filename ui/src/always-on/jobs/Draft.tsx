import { useQuery } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { useBackend } from "../../api/backend";
import type { RoomId } from "../../api/bindings";
import { keys } from "../../api/cache";
import { ChangeList } from "../../files/ChangeList";
import { Button } from "../../kit/Button";
import { ProblemNotice } from "../../kit/Notice";
import { Paged } from "../../kit/Paged";
import { Loaded } from "../../kit/states";
import { AtHost } from "../../remote/AtHost";
import { showAlwaysOn, showFile, showRoom } from "../../shell/navigation";
import { useAlwaysOnChange } from "../useAlwaysOn";

/** What a draft changed in its private copy. */
export function DraftFiles({ id }: { id: RoomId }) {
  const { api } = useBackend();
  const changes = useQuery({ queryKey: [...keys.files(id), "changes"], queryFn: () => api.changedFiles(id) });
  function open(path: string) {
    showRoom(id);
    showFile(path);
  }
  return (
    <Loaded query={changes}>
      {(all) => (
        <Paged items={all} first={4}>
          {(shown) => <ChangeList changes={shown} onOpen={open} />}
        </Paged>
      )}
    </Loaded>
  );
}

export function DraftVerdict({ id }: { id: RoomId }) {
  const { t } = useTranslation();
  const change = useAlwaysOnChange();
  // Its room is where it is seen to be applied, and can be undone. One that is turned down loses its files.
  const accept = () => change.mutate((api) => api.acceptDraft(id).then(() => showRoom(id)));
  const turnDown = () => change.mutate((api) => api.stopJob(id).then(() => showAlwaysOn("jobs")));
  return (
    <div className="space-y-2">
      <ProblemNotice error={change.error} />
      <div className="flex flex-wrap items-center justify-end gap-2">
        <p className="grow basis-56 text-sm text-muted">{t("jobs.draftHint")}</p>
        <div className="flex gap-2">
          <Button small disabled={change.isPending} onClick={turnDown}>
            {t("jobs.turnDown")}
          </Button>
          <AtHost>
            <Button small tone="primary" disabled={change.isPending} onClick={accept}>
              {t("jobs.accept")}
            </Button>
          </AtHost>
        </div>
      </div>
    </div>
  );
}
