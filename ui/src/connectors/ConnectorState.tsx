import { useTranslation } from "react-i18next";
import type { Connector } from "../api/bindings";
import { isolate } from "../i18n/isolate";
import { Badge } from "../kit/Badge";
import { Facts } from "../kit/Facts";
import { toastProblem } from "../kit/toastProblem";
import { Toggle } from "../kit/Toggle";
import { useConnectorChange } from "./useConnectors";

const TONES = { off: "plain", idle: "plain", running: "good", needs_sign_in: "warn", failed: "bad" } as const;

export function StateBadge({ connector: { is_on, state } }: { connector: Connector }) {
  const { t } = useTranslation();
  const kind = is_on ? state.kind : "off";
  return <Badge tone={TONES[kind]}>{t(`connectors.state.${kind}`)}</Badge>;
}

export function Place({ connector: { is_local, place, tools } }: { connector: Connector }) {
  const { t } = useTranslation();
  const offered = tools.filter(({ left_out }) => left_out === null).length;
  return (
    <Facts
      facts={[
        is_local ? t("connectors.onThisComputer", { place }) : isolate(place),
        offered > 0 && t("connectors.toolCount", { count: offered }),
      ]}
    />
  );
}

export function ConnectorSwitch({ connector: { id, name, is_on } }: { connector: Connector }) {
  const { t } = useTranslation();
  const change = useConnectorChange();
  return (
    <Toggle
      label={t("common.use", { name })}
      on={is_on}
      onChange={(on) => change.mutate((api) => api.switchConnector(id, on), { onError: toastProblem })}
    />
  );
}
