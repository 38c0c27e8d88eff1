import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Connector, ConnectorPrompt } from "../api/bindings";
import { Verbatim } from "../conversation/steps/Verbatim";
import { Button } from "../kit/Button";
import { ProblemNotice } from "../kit/Notice";
import { ItemRow } from "../settings/ItemRow";
import { SettingGroup } from "../settings/SettingGroup";
import { Subpage } from "../settings/Subpage";
import { AlwaysAllowed } from "./AlwaysAllowed";
import { ConnectorActions } from "./ConnectorActions";
import { ConnectorSwitch, Place, StateBadge } from "./ConnectorState";
import { ConnectorTools } from "./ConnectorTools";
import { PromptDialog } from "./PromptDialog";

interface Props {
  connector: Connector;
  onEdit: () => void;
  onBack: () => void;
}

export function ConnectorPage({ connector, onEdit, onBack }: Props) {
  const { t } = useTranslation();
  const [filling, setFilling] = useState<ConnectorPrompt | null>(null);
  const { id, name, is_on, state, prompts, log } = connector;
  return (
    <Subpage
      title={name}
      badges={<StateBadge connector={connector} />}
      action={<ConnectorSwitch connector={connector} />}
      onBack={onBack}
    >
      <p className="-mt-4 text-sm wrap-anywhere text-muted">
        <Place connector={connector} />
      </p>
      {state.kind === "failed" && <ProblemNotice error={state.problem} />}
      <ConnectorActions connector={connector} onEdit={onEdit} />
      <AlwaysAllowed connector={connector} />
      {state.kind !== "failed" && state.kind !== "needs_sign_in" && <ConnectorTools connector={connector} />}
      {is_on && prompts.length > 0 && (
        <SettingGroup label={t("connectors.prompts.title")} hint={t("connectors.prompts.hint")}>
          {prompts.map((prompt) => (
            <ItemRow key={prompt.name} name={prompt.name} about={prompt.description}>
              <Button
                small
                aria-label={`${t("connectors.prompts.use")}: ${prompt.name}`}
                onClick={() => setFilling(prompt)}
              >
                {t("connectors.prompts.use")}
              </Button>
            </ItemRow>
          ))}
        </SettingGroup>
      )}
      {log.trim() && <Verbatim label={t("connectors.log")} text={log.trim()} />}
      {filling && <PromptDialog connector={id} prompt={filling} onClose={() => setFilling(null)} />}
    </Subpage>
  );
}
