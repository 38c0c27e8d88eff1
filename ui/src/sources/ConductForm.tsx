import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useAlwaysOnSettings } from "../always-on/useAlwaysOn";
import type { AlwaysOnSettings } from "../api/bindings";
import { Form } from "../kit/Form";
import { LongField } from "../kit/LongField";
import { TextInput } from "../kit/TextInput";
import { SaveBar } from "../settings/SaveBar";
import { SettingRow } from "../settings/SettingRow";
import { TimeField } from "./fields";
import { SwitchRow } from "./SwitchRow";

const NIGHT = "22:00-07:00";

/** How the assistant behaves, and what it may spend. */
export function ConductForm() {
  const { t } = useTranslation();
  const { settings, save, change } = useAlwaysOnSettings();
  // Only what was touched, so that a policy which the watchdog changes meanwhile is not written over.
  const [typed, setTyped] = useState<Partial<AlwaysOnSettings>>({});
  const shown = { ...settings, ...typed };
  const edit = (part: Partial<AlwaysOnSettings>) => setTyped({ ...typed, ...part });
  const [from = "", until = ""] = shown.quiet_hours?.split("-") ?? [];
  const dirty = JSON.stringify(shown) !== JSON.stringify(settings);
  const budget = (name: "daily_tokens" | "draft_tokens", label: string, hint: string) => (
    <SettingRow label={label} hint={hint}>
      <TextInput
        aria-label={label}
        type="number"
        required
        min={1}
        className="max-w-32 tabular-nums"
        value={String(shown[name] || "")}
        onChange={(tokens) => edit({ [name]: Number(tokens) })}
      />
    </SettingRow>
  );

  return (
    <Form className="space-y-4 border-t pt-4" onSubmit={() => save(typed, () => setTyped({}))}>
      <LongField
        rows={5}
        label={t("settings.alwaysOn.policy")}
        hint={t("settings.alwaysOn.policyHint")}
        placeholder={t("settings.alwaysOn.policyExample")}
        value={shown.policy}
        onChange={(policy) => edit({ policy })}
      />
      {(["speculation", "cheap_router"] as const).map((name) => (
        <SwitchRow
          key={name}
          label={t(`settings.alwaysOn.${name}`)}
          hint={t(`settings.alwaysOn.${name}Hint`)}
          on={shown[name]}
          onChange={(on) => edit({ [name]: on })}
        />
      ))}
      <SwitchRow
        label={t("settings.alwaysOn.quiet")}
        hint={t("settings.alwaysOn.quietHint")}
        on={shown.quiet_hours !== null}
        onChange={(on) => edit({ quiet_hours: on ? (settings.quiet_hours ?? NIGHT) : null })}
      />
      {shown.quiet_hours !== null && (
        <div className="flex max-w-60 gap-3">
          <TimeField
            label={t("settings.alwaysOn.from")}
            value={from}
            onChange={(time) => edit({ quiet_hours: `${time}-${until}` })}
          />
          <TimeField
            label={t("settings.alwaysOn.until")}
            value={until}
            onChange={(time) => edit({ quiet_hours: `${from}-${time}` })}
          />
        </div>
      )}
      {budget("daily_tokens", t("sources.budget"), t("settings.alwaysOn.budgetHint"))}
      {shown.speculation &&
        budget("draft_tokens", t("settings.alwaysOn.draft_tokens"), t("settings.alwaysOn.draft_tokensHint"))}
      <SaveBar change={change} dirty={dirty} />
    </Form>
  );
}
