import { useMutation } from "@tanstack/react-query";
import { CircleCheck, TimerOff } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useBackend } from "../api/backend";
import type { DeviceKind, Invitation } from "../api/bindings";
import { formatMoment } from "../i18n/format";
import { Button } from "../kit/Button";
import { Notice, ProblemNotice } from "../kit/Notice";
import { Empty } from "../kit/states";
import { useCountdown } from "../kit/useCountdown";
import { Waiting } from "../kit/Waiting";
import { Copyable } from "../sources/Copyable";
import { QrCode } from "./QrCode";
import { useDevices } from "./useDevices";

export interface Invited {
  kind: Exclude<DeviceKind, "computer">;
  name: string;
}

interface Props {
  invited: Invited;
  invitation: Invitation;
  onRenew: () => void;
  onDone: () => void;
}

/** A code, until its device has paired or its time is up. */
export function InvitationView({ invited: { kind, name }, invitation, onRenew, onDone }: Props) {
  const { code, link, squares, expires } = invitation;
  const { t, i18n } = useTranslation();
  const { api } = useBackend();
  const status = useDevices().data;
  const [life] = useState(() => ({ seconds: Math.round((expires - Date.now()) / 1000) }));
  const isExpired = useCountdown(life) === 0;
  const withdraw = useMutation({ mutationFn: () => api.revokeDevice(name), onSuccess: onDone });

  if (status?.devices.some((device) => device.name === name)) {
    return (
      <div role="status">
        <Empty icon={CircleCheck} title={t("devices.hasPaired", { name })} hint={t(`devices.can.${kind}`)}>
          <Button tone="primary" onClick={onDone}>
            {t("devices.done")}
          </Button>
        </Empty>
      </div>
    );
  }
  if (isExpired) {
    return (
      <Empty icon={TimerOff} title={t("devices.expired")}>
        <div className="flex gap-2">
          <Button onClick={onDone}>{t("common.cancel")}</Button>
          <Button tone="primary" onClick={onRenew}>
            {t("devices.makeCode")}
          </Button>
        </div>
      </Empty>
    );
  }
  const hasPage = link !== code;
  return (
    <div className="space-y-4">
      <div className="flex flex-wrap items-center justify-center gap-x-5 gap-y-3">
        {kind !== "machine" && <QrCode squares={squares} label={t("devices.qr")} />}
        <div className="grow basis-48 space-y-2">
          <p className="text-soft">{t(`devices.how.${kind === "phone" && !hasPage ? "noPage" : kind}`)}</p>
          <p className="text-sm text-muted">{t("devices.expires", { time: formatMoment(expires, i18n.language) })}</p>
        </div>
      </div>
      {kind === "machine" ? (
        <Copyable label={t("devices.command")} text={`majlis daemon --folder ~/Documents --code "${code}"`} />
      ) : (
        <Copyable label={t("devices.code")} text={code} />
      )}
      {kind === "phone" && code.startsWith("ws:") && <Notice tone="warn">{t("devices.plainAddress")}</Notice>}
      <ProblemNotice error={withdraw.error ?? status?.problem} />
      <Waiting text={t("devices.waiting", { name })} onCancel={() => withdraw.mutate()} />
    </div>
  );
}
