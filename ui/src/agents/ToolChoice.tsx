import { useState } from "react";
import { useTranslation } from "react-i18next";
import { en } from "../i18n/en";
import { Checklist } from "../kit/Checklist";
import { Segmented } from "../kit/Segmented";
import { SettingRow } from "../settings/SettingRow";
import { useRoster } from "./roster";

const hasWords = (tool: string): tool is keyof typeof en.ability => Object.hasOwn(en.ability, tool);

interface Props {
  /** Null is all of them, those that are added later too. */
  value: string[] | null;
  onChange: (tools: string[] | null) => void;
}

export function ToolChoice({ value, onChange }: Props) {
  const { t } = useTranslation();
  const [atFirst] = useState(value);
  // The file may name a tool that is not on offer just now, and a save must not drop it unasked.
  const tools = [...new Set([...(useRoster().data?.tools ?? []), ...(atFirst ?? [])])];
  return (
    <div className="space-y-3">
      <SettingRow label={t("agents.tools.label")} hint={t("agents.tools.hint")}>
        <Segmented
          label={t("agents.tools.label")}
          value={value ? "chosen" : "all"}
          onChange={(choice) => onChange(choice === "all" ? null : (atFirst ?? tools))}
          options={(["all", "chosen"] as const).map((choice) => ({
            value: choice,
            label: t(`agents.tools.${choice}`),
          }))}
        />
      </SettingRow>
      {value && (
        <Checklist
          label={t("agents.tools.chosen")}
          options={tools.map((tool) => [tool, hasWords(tool) ? t(`ability.${tool}`) : tool])}
          chosen={value}
          onChange={onChange}
        />
      )}
    </div>
  );
}
