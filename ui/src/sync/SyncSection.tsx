import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../kit/Button";
import { Loaded } from "../kit/states";
import { SettingRow } from "../settings/SettingRow";
import { ExportRow } from "./ExportRow";
import { InvitePage } from "./InvitePage";
import { PhrasePage } from "./PhrasePage";
import { Standing } from "./Standing";
import { SyncChoices, type SyncPage } from "./SyncChoices";
import { TargetForm } from "./TargetForm";
import { useSyncRun, useSyncStatus } from "./useSync";

export function SyncSection() {
  const { t } = useTranslation();
  const status = useSyncStatus();
  const run = useSyncRun();
  const [page, setPage] = useState<SyncPage | null>(null);
  const back = () => setPage(null);

  if (page === "phrase") return <PhrasePage onDone={back} />;
  if (page === "invite") return <InvitePage onDone={back} />;
  if (page) {
    const begin = () => {
      setPage(page === "setUp" ? "phrase" : null);
      run.mutate({});
    };
    return <TargetForm purpose={page} onCancel={back} onDone={begin} />;
  }
  return (
    <>
      <Loaded query={status}>
        {(status) =>
          status.target ? (
            <>
              <Standing status={status} run={run} />
              <SyncChoices status={status} target={status.target} run={run} onOpen={setPage} />
            </>
          ) : (
            (["setUp", "join"] as const).map((purpose) => (
              <SettingRow key={purpose} label={t(`sync.${purpose}.title`)} hint={t(`sync.${purpose}.hint`)}>
                <Button small tone={purpose === "setUp" ? "primary" : "plain"} onClick={() => setPage(purpose)}>
                  {t(`sync.${purpose}.open`)}
                </Button>
              </SettingRow>
            ))
          )
        }
      </Loaded>
      <ExportRow />
    </>
  );
}
