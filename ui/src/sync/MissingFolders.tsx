import { useTranslation } from "react-i18next";
import { useBackend } from "../api/backend";
import { Button } from "../kit/Button";
import { ProblemNotice } from "../kit/Notice";
import { toastProblem } from "../kit/toastProblem";
import { SettingGroup } from "../settings/SettingGroup";
import { useSyncChange } from "./useSync";

export function MissingFolders({ folders }: { folders: string[] }) {
  const { t } = useTranslation();
  const { host } = useBackend();
  const change = useSyncChange();
  const choose = (from: string) =>
    void host.pickFolder().then((to) => to && change.mutate((api) => api.moveRooms(from, to)), toastProblem);
  return (
    <>
      <SettingGroup label={t("sync.missing")} hint={t("sync.missingHint")}>
        {folders.map((folder) => (
          <li key={folder} className="flex flex-wrap items-center justify-between gap-x-3 gap-y-1.5 py-2 ps-3.5 pe-2">
            <bdi dir="ltr" className="min-w-0 text-sm wrap-anywhere">
              {folder}
            </bdi>
            <Button small onClick={() => choose(folder)}>
              {t("folder.browse")}
            </Button>
          </li>
        ))}
      </SettingGroup>
      <ProblemNotice error={change.error} />
    </>
  );
}
