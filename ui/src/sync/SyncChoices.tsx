import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { SyncStatus, SyncTarget } from "../api/bindings";
import { useOverview } from "../api/overview";
import { isolate } from "../i18n/isolate";
import { Button } from "../kit/Button";
import { ConfirmRemoval } from "../kit/ConfirmRemoval";
import { CopyButton } from "../kit/CopyButton";
import { ProblemNotice } from "../kit/Notice";
import { SettingRow } from "../settings/SettingRow";
import { SwitchRow } from "../sources/SwitchRow";
import { shortenHome } from "../text/paths";
import { useSyncChange, type SyncRun } from "./useSync";

export type SyncPage = "setUp" | "join" | "move" | "phrase" | "invite";

interface Props {
  status: SyncStatus;
  target: SyncTarget;
  run: SyncRun;
  onOpen: (page: SyncPage) => void;
}

export function SyncChoices({ status: { with_keys, copies }, target, run, onOpen }: Props) {
  const { t } = useTranslation();
  const { user_home } = useOverview();
  const change = useSyncChange();
  const [leaving, setLeaving] = useState(false);
  const shown = (place: string) => isolate(shortenHome(place, user_home));
  const row = (name: "move" | "phrase" | "invite" | "verify" | "off", hint: string, onClick: () => void) => (
    <SettingRow label={t(`sync.${name}.title`)} hint={hint}>
      <Button small disabled={run.isPending && name !== "phrase"} onClick={onClick}>
        {t(`sync.${name}.open`)}
      </Button>
    </SettingRow>
  );
  return (
    <>
      {row("move", shown(target.kind === "folder" ? target.path : target.url), () => onOpen("move"))}
      {row("phrase", t("sync.phrase.hint"), () => onOpen("phrase"))}
      {row("invite", t("sync.invite.hint"), () => onOpen("invite"))}
      <SwitchRow
        label={t("sync.keys")}
        hint={t("sync.keysHint")}
        on={with_keys}
        onChange={(on) => change.mutate((api) => api.setSyncKeys(on))}
      />
      {!leaving && <ProblemNotice error={change.error} />}
      {copies && (
        <SettingRow label={t("sync.copies")} hint={shown(copies)}>
          <CopyButton text={copies} label={t("common.copy")} />
        </SettingRow>
      )}
      {row("verify", t("sync.verify.hint"), () => run.mutate({ verifies: true }))}
      {row("off", t("sync.off.hint"), () => setLeaving(true))}
      {leaving && (
        <ConfirmRemoval
          title={t("sync.off.title")}
          warning={t("sync.off.warning")}
          confirm={t("sync.off.confirm")}
          remove={() => change.mutateAsync((api) => api.turnSyncOff())}
          onClose={() => setLeaving(false)}
        />
      )}
    </>
  );
}
