import { useTranslation } from "react-i18next";
import type { Connector } from "../api/bindings";
import { Button } from "../kit/Button";
import { toastProblem } from "../kit/toastProblem";
import { SettingGroup } from "../settings/SettingGroup";
import { Avatar } from "../team/Avatar";
import { keyOf, memberName } from "../team/members";
import { useConnectorChange } from "./useConnectors";

export function AlwaysAllowed({ connector: { id, always } }: { connector: Connector }) {
  const { t } = useTranslation();
  const change = useConnectorChange();
  return (
    <SettingGroup
      label={t("connectors.always.title")}
      hint={t(always.length > 0 ? "connectors.always.hint" : "connectors.always.none")}
    >
      {always.map((member) => (
        <li key={keyOf(member)} className="flex items-center gap-2.5 py-2 ps-3.5 pe-3">
          <Avatar member={member} />
          <span className="min-w-0 grow">
            <bdi className="name">{memberName(member)}</bdi>
          </span>
          <Button
            small
            aria-label={`${t("connectors.always.revoke")}: ${memberName(member)}`}
            onClick={() => change.mutate((api) => api.revokeConnector(id, member), { onError: toastProblem })}
          >
            {t("connectors.always.revoke")}
          </Button>
        </li>
      ))}
    </SettingGroup>
  );
}
