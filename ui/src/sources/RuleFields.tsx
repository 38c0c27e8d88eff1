import { useTranslation } from "react-i18next";
import { useStatus } from "../always-on/useAlwaysOn";
import type { SourceSettings } from "../api/bindings";
import { useOverview } from "../api/overview";
import { useDevices } from "../devices/useDevices";
import { Checklist } from "../kit/Checklist";
import { LongField } from "../kit/LongField";
import { Notice } from "../kit/Notice";
import { Select } from "../kit/Select";
import { SettingRow } from "../settings/SettingRow";
import { FolderField, NumberField } from "./fields";
import { entriesOf, hasSenders } from "./kinds";
import { SwitchRow } from "./SwitchRow";

interface Props {
  source: SourceSettings;
  onChange: (source: SourceSettings) => void;
}

/** Which of a source's events reach the assistant, and how it answers. */
export function RuleFields({ source, onChange }: Props) {
  const { t } = useTranslation();
  const { kind, policy } = source;
  if (!hasSenders(kind)) {
    return (
      <SwitchRow
        label={t("sources.pause")}
        hint={t("sources.pauseHint")}
        on={policy === "ignore"}
        onChange={(paused) => onChange({ ...source, policy: paused ? "ignore" : "candidate" })}
      />
    );
  }
  const senders = entriesOf(source.allow);
  return (
    <>
      <SettingRow label={t("sources.rules")} hint={t("sources.rulesHint")} />
      <LongField
        rows={3}
        dir="ltr"
        spellCheck={false}
        label={t("sources.allow")}
        hint={t(`sources.${kind}.allowHint`)}
        value={source.allow.join("\n")}
        onChange={(typed) => onChange({ ...source, allow: typed.split("\n") })}
      />
      {senders.length === 0 && <Notice tone="info">{t("sources.nobodyHint")}</Notice>}
      {senders.includes("*") && <Notice tone="warn">{t("sources.anyoneHint")}</Notice>}
      <Select
        label={t("sources.policy")}
        value={policy}
        options={(["candidate", "explicit", "ignore"] as const).map((value) => [value, t(`sources.policies.${value}`)])}
        onChange={(policy) => onChange({ ...source, policy })}
      />
      <Select
        label={t("sources.style")}
        value={source.style ?? (kind === "email" || kind === "github" ? "document" : "chat")}
        options={(["chat", "document"] as const).map((value) => [value, t(`sources.styles.${value}`)])}
        onChange={(style) => onChange({ ...source, style })}
      />
    </>
  );
}

/** What its workers may use. */
export function GrantFields({ source, onChange }: Props) {
  const { t } = useTranslation();
  const { daily_tokens } = useOverview().settings.always_on;
  const secrets = useStatus().data?.secrets ?? [];
  const paired = useDevices().data?.devices.filter(({ kind }) => kind === "machine") ?? [];
  // One that has been revoked stays in sight for as long as it is granted.
  const machines = [...new Set([...paired.map(({ name }) => name), ...source.machines])];
  if (source.kind === "schedule" && source.asked_in)
    return <Notice tone="info">{t("sources.schedule.askedIn", { name: source.asked_in })}</Notice>;
  const grants = ["library", "connectors"] as const;
  return (
    <>
      <SettingRow label={t("sources.grants")} hint={t("sources.grantsHint")} />
      <FolderField
        label={t("sources.workspace")}
        hint={t("sources.workspaceHint")}
        value={source.workspace}
        onChange={(workspace) => onChange({ ...source, workspace })}
      />
      <Checklist
        label={t("sources.grants")}
        options={grants.map((grant) => [grant, t(`sources.${grant}`)])}
        chosen={grants.filter((grant) => source[grant])}
        onChange={(chosen) =>
          onChange({ ...source, library: chosen.includes("library"), connectors: chosen.includes("connectors") })
        }
      />
      {secrets.length > 0 && (
        <div className="space-y-1">
          <p className="text-sm font-medium">{t("secrets.title")}</p>
          <Checklist
            label={t("secrets.title")}
            options={secrets.map(({ name }) => [name, name])}
            chosen={source.secrets}
            onChange={(secrets) => onChange({ ...source, secrets })}
          />
        </div>
      )}
      {machines.length > 0 && (
        <div className="space-y-1">
          <p className="text-sm font-medium">{t("devices.machines")}</p>
          <Checklist
            label={t("devices.machines")}
            options={machines.map((name) => [name, name])}
            chosen={source.machines}
            onChange={(machines) => onChange({ ...source, machines })}
          />
        </div>
      )}
      <NumberField
        placeholder={String(daily_tokens)}
        label={t("sources.budget")}
        hint={t("sources.budgetHint")}
        value={source.daily_tokens}
        onChange={(daily_tokens) => onChange({ ...source, daily_tokens })}
      />
    </>
  );
}
