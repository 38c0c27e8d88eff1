import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { LinkSettings } from "../api/bindings";
import { useOverview, useSettingsChange } from "../api/overview";
import { Form } from "../kit/Form";
import { SaveBar } from "../settings/SaveBar";
import { SettingRow } from "../settings/SettingRow";
import { OptionalField } from "../sources/fields";

const FIELDS = [
  ["relay", "wss://relay.example.org"],
  ["page", "https://me.example.org/majlis/"],
  ["listen", "0.0.0.0:8788"],
  ["address", "wss://majlis.example.org"],
] as const;

/** How devices reach this computer. */
export function LinkForm() {
  const { t } = useTranslation();
  const { link } = useOverview().settings;
  const [typed, setTyped] = useState<Partial<LinkSettings>>({});
  const change = useSettingsChange();
  const edited = { ...link, ...typed };
  return (
    <Form className="space-y-4" onSubmit={() => change.mutate((api) => api.setLink(edited))}>
      <SettingRow label={t("devices.reach")} hint={t("devices.reachHint")} />
      {FIELDS.map(([name, example]) => (
        <OptionalField
          key={name}
          label={t(`devices.field.${name}`)}
          hint={t(`devices.field.${name}Hint`)}
          placeholder={example}
          value={edited[name]}
          onChange={(value) => setTyped({ ...typed, [name]: value?.trim() ?? null })}
        />
      ))}
      <SaveBar change={change} dirty={FIELDS.some(([name]) => edited[name] !== link[name])} />
    </Form>
  );
}
