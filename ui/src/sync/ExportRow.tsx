import { useMutation } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { useBackend } from "../api/backend";
import { Button } from "../kit/Button";
import { Notice, ProblemNotice } from "../kit/Notice";
import { SettingRow } from "../settings/SettingRow";

export function ExportRow() {
  const { t } = useTranslation();
  const { api, host } = useBackend();
  const exported = useMutation({
    async mutationFn() {
      const folder = await host.pickFolder();
      return folder && api.exportEverything(folder);
    },
  });
  return (
    <>
      <SettingRow label={t("sync.export.title")} hint={t("sync.export.hint")}>
        <Button small busy={exported.isPending} onClick={() => exported.mutate()}>
          {t("sync.export.open")}
        </Button>
      </SettingRow>
      <ProblemNotice error={exported.error} />
      {exported.data && <Notice tone="info">{t("sync.export.done", { path: exported.data })}</Notice>}
    </>
  );
}
