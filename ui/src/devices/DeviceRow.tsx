import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { Device, LinkStatus } from "../api/bindings";
import { keys } from "../api/cache";
import { useChange } from "../api/useChange";
import { formatMoment } from "../i18n/format";
import { Badge } from "../kit/Badge";
import { Button } from "../kit/Button";
import { ConfirmRemoval } from "../kit/ConfirmRemoval";
import { ItemRow } from "../settings/ItemRow";
import { revealHidden } from "../text/hidden";
import { BudgetDialog } from "./BudgetDialog";

export function DeviceRow({
  device: { name, kind, is_online, seen, paired, folders, daily_tokens, tokens_today },
}: {
  device: Device;
}) {
  const { t, i18n } = useTranslation();
  const [asking, setAsking] = useState(false);
  const [budgeting, setBudgeting] = useState(false);
  const revoke = useChange<LinkStatus>(keys.devices);
  const facts = [
    t(`devices.kind.${kind}`),
    !is_online && t("devices.seen", { time: formatMoment(seen ?? paired, i18n.language) }),
    tokens_today > 0 && t("devices.usedToday", { tokens: tokens_today }),
    daily_tokens !== null && t("devices.dailyBudget", { tokens: daily_tokens }),
  ];
  const about = (
    <>
      {facts.filter(Boolean).join(" · ")}
      {folders.map(({ path, writable }) => (
        <span key={path} className="block text-xs">
          <bdi dir="ltr">{revealHidden(path)}</bdi>
          {!writable && ` · ${t("devices.readOnly")}`}
        </span>
      ))}
    </>
  );
  const state = (
    <Badge tone={is_online ? "good" : "plain"}>{t(is_online ? "devices.online" : "devices.offline")}</Badge>
  );
  return (
    <ItemRow name={name} badges={state} about={about}>
      {kind === "member" && (
        <Button small aria-label={t("devices.budgetOf", { name })} onClick={() => setBudgeting(true)}>
          {t("devices.budget")}
        </Button>
      )}
      {budgeting && <BudgetDialog name={name} budget={daily_tokens} onClose={() => setBudgeting(false)} />}
      <Button small aria-label={t("devices.revokeNamed", { name })} onClick={() => setAsking(true)}>
        {t("devices.revoke")}
      </Button>
      {asking && (
        <ConfirmRemoval
          title={t("devices.revokeNamed", { name })}
          warning={t("devices.revokeWarning")}
          confirm={t("devices.revoke")}
          remove={() => revoke.mutateAsync((api) => api.revokeDevice(name))}
          onClose={() => setAsking(false)}
        />
      )}
    </ItemRow>
  );
}
