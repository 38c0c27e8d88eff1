import { Check } from "lucide-react";
import { Checkbox } from "radix-ui";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { isKnownTool } from "../conversation/steps/tools";
import { Segmented } from "../kit/Segmented";
import { SettingRow } from "../settings/SettingRow";
import { useRoster } from "./roster";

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
        <div role="group" aria-label={t("agents.tools.chosen")} className="-mx-2.5 grid sm:grid-cols-2">
          {tools.map((tool) => (
            <Checkbox.Root
              key={tool}
              checked={value.includes(tool)}
              onCheckedChange={(on) => onChange(on ? [...value, tool] : value.filter((other) => other !== tool))}
              className="list-row group"
            >
              <span className="grid size-4 shrink-0 place-items-center rounded border border-muted text-on-accent group-aria-checked:border-accent group-aria-checked:bg-accent">
                <Checkbox.Indicator asChild>
                  <Check className="size-3 stroke-3" />
                </Checkbox.Indicator>
              </span>
              <bdi className="min-w-0 wrap-anywhere">{isKnownTool(tool) ? t(`ability.${tool}`) : tool}</bdi>
            </Checkbox.Root>
          ))}
        </div>
      )}
    </div>
  );
}
