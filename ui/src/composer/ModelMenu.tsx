import { ChevronDown, Search, Settings } from "lucide-react";
import { DropdownMenu } from "radix-ui";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { ModelSettings } from "../api/bindings";
import { useOverview } from "../api/overview";
import { Menu, MenuChoice } from "../kit/Menu";
import { accountName, choicesOf, identity, modelName } from "../model/models";
import { OtherModelDialog } from "../model/OtherModelDialog";
import { showSettings } from "../shell/navigation";

interface Props {
  /** Null follows the main model, whichever that is. */
  chosen: ModelSettings | null;
  onChoose: (model: ModelSettings | null) => void;
}

/** Which model answers in a room. */
export function ModelMenu({ chosen, onChoose }: Props) {
  const { t } = useTranslation();
  const { settings, accounts, client } = useOverview();
  const [browsing, setBrowsing] = useState(false);
  if (client !== "local") return null;
  const { main } = settings.models;
  const current = chosen ?? main;
  const choose = (model: ModelSettings) => onChoose(main && identity(model) === identity(main) ? null : model);
  const browse = { label: t("model.another"), icon: Search, run: () => setBrowsing(true) };
  const manage = { label: t("run.modelSettings"), icon: Settings, run: () => showSettings("model") };

  const trigger = (
    <button
      type="button"
      aria-label={current ? t("composer.model", { model: modelName(current) }) : undefined}
      className="flex h-7 min-w-0 items-center gap-1 rounded-md px-2 font-medium hover:bg-hover aria-expanded:bg-hover"
    >
      <bdi className="name">{current ? modelName(current) : t("model.connectOne")}</bdi>
      <ChevronDown className="size-3" />
    </button>
  );
  return (
    <>
      <Menu trigger={trigger} actions={accounts.length ? [browse, manage] : [manage]}>
        <DropdownMenu.RadioGroup value={current ? identity(current) : ""} className="mb-1 border-b pb-1 empty:hidden">
          {choicesOf(settings.models, chosen).map((model) => (
            <MenuChoice key={identity(model)} value={identity(model)} onSelect={() => choose(model)} className="py-1">
              <span className="min-w-0 grow">
                <bdi className="name">{modelName(model)}</bdi>
                <bdi className="name text-xs text-muted">{accountName(model, accounts)}</bdi>
              </span>
            </MenuChoice>
          ))}
        </DropdownMenu.RadioGroup>
      </Menu>
      {browsing && <OtherModelDialog near={current} onChoose={choose} onClose={() => setBrowsing(false)} />}
    </>
  );
}
