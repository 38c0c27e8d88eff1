import { RefreshCw } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { SyncStatus } from "../api/bindings";
import { formatMoment } from "../i18n/format";
import { Button } from "../kit/Button";
import { Notice, ProblemNotice } from "../kit/Notice";
import { Prompt } from "../kit/Prompt";
import { ItemList } from "../settings/ItemRow";
import { SettingGroup } from "../settings/SettingGroup";
import { SettingRow } from "../settings/SettingRow";
import { ChangeRows } from "./ChangeRows";
import { MissingFolders } from "./MissingFolders";
import type { SyncRun } from "./useSync";

/** How the last sync went, and what it left for the user. */
export function Standing({ status, run }: { status: SyncStatus; run: SyncRun }) {
  const { t, i18n } = useTranslation();
  const { last_good, problem, conflicts, missing_folders } = status;
  const report = run.data;
  return (
    <>
      <SettingRow
        label={
          last_good === null ? t("sync.never") : t("sync.lastGood", { when: formatMoment(last_good, i18n.language) })
        }
        hint={t("sync.nowHint")}
      >
        <Button small tone="primary" icon={RefreshCw} busy={run.isPending} onClick={() => run.mutate({})}>
          {t("sync.now")}
        </Button>
      </SettingRow>
      {!run.isPending && <ProblemNotice error={run.error ?? problem} />}
      {!!report?.waiting && <Notice tone="info">{t("sync.waiting")}</Notice>}
      {!!report?.ignored.length && <Notice tone="info">{t("sync.ignored", { name: report.ignored[0] })}</Notice>}
      {missing_folders.length > 0 && <MissingFolders folders={missing_folders} />}
      {conflicts.length > 0 && (
        <SettingGroup label={t("sync.conflicts")} hint={t("sync.conflictsHint")}>
          <ChangeRows changes={conflicts} />
        </SettingGroup>
      )}
      {report?.awaits_consent && (
        <Prompt title={t("sync.ask.title")} onClose={run.reset}>
          <p className="text-soft">{t("sync.ask.hint")}</p>
          <ItemList>
            <ChangeRows changes={report.changes} />
          </ItemList>
          <div className="flex justify-end gap-2">
            <Button onClick={run.reset}>{t("common.cancel")}</Button>
            <Button tone="primary" onClick={() => run.mutate({ ...run.variables, may_replace: true })}>
              {t("sync.ask.go")}
            </Button>
          </div>
        </Prompt>
      )}
    </>
  );
}
