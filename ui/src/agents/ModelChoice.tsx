import { ChevronDown } from "lucide-react";
import { DropdownMenu } from "radix-ui";
import { useTranslation } from "react-i18next";
import { useOverview } from "../api/overview";
import { Button } from "../kit/Button";
import { Menu, MenuChoice } from "../kit/Menu";
import { choicesOf, modelName } from "../model/models";
import { SettingRow } from "../settings/SettingRow";

interface Props {
  /** Null follows the room's model. */
  value: string | null;
  onChange: (model: string | null) => void;
}

export function ModelChoice({ value, onChange }: Props) {
  const { t } = useTranslation();
  const { models } = useOverview().settings;
  const labels = new Map<string | null, string>([
    [null, t("agents.model.room")],
    ["cheap", t("agents.model.cheap")],
    ...choicesOf(models, null).map((model) => [model.name, modelName(model)] as const),
  ]);
  // The file may name a model that is not among the connected ones.
  if (value !== null && !labels.has(value)) labels.set(value, value);

  const trigger = (
    <Button aria-label={t("composer.model", { model: labels.get(value) })} className="max-w-full">
      <bdi className="name">{labels.get(value)}</bdi>
      <ChevronDown className="size-3.5 text-muted" />
    </Button>
  );
  return (
    <SettingRow label={t("agents.model.label")} hint={t("agents.model.hint")}>
      <Menu trigger={trigger} actions={[]}>
        <DropdownMenu.RadioGroup value={value ?? ""}>
          {[...labels].map(([model, label]) => (
            <MenuChoice key={model} value={model ?? ""} onSelect={() => onChange(model)}>
              <bdi className="name me-auto">{label}</bdi>
            </MenuChoice>
          ))}
        </DropdownMenu.RadioGroup>
      </Menu>
    </SettingRow>
  );
}
