import { CloudOff, Unlink } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useStore } from "zustand";
import { useOverviewQuery } from "../api/overview";
import type { Remote } from "../api/transport";
import { describeProblem } from "../i18n/problems";
import { Button } from "../kit/Button";
import { Spinner } from "../kit/Spinner";
import { LeaveButton } from "./LeaveButton";

/** Takes the whole window until the host has first answered, and again once it has revoked this device. */
export function LinkGate({ remote, children }: { remote: Remote; children: ReactNode }) {
  const { t } = useTranslation();
  const { standing, error } = useStore(remote.link.store);
  const overview = useOverviewQuery();
  if (standing !== "revoked" && overview.data) return children;
  const why = overview.error ?? error;
  const state = standing === "revoked" ? standing : why ? "offline" : "connecting";
  const Icon = state === "revoked" ? Unlink : CloudOff;
  const retry = () => {
    remote.link.retry();
    if (overview.error) void overview.refetch();
  };
  return (
    <main className="grid h-full place-items-center overflow-y-auto p-6">
      <div className="flex max-w-sm flex-col items-center gap-3 text-center">
        <span className="mb-1 grid size-12 place-items-center rounded-full bg-sunken text-muted">
          {state === "connecting" ? <Spinner /> : <Icon className="size-6" />}
        </span>
        <h1 className="text-xl font-semibold tracking-tight text-balance">{t(`link.${state}`)}</h1>
        <p role="status" className="wrap-anywhere text-soft">
          {state === "revoked"
            ? t("link.revokedHint")
            : state === "offline"
              ? describeProblem(why)
              : t("link.connectingTo", { host: remote.address })}
        </p>
        <div className="mt-2 flex flex-wrap justify-center gap-2">
          {state === "offline" && (
            <Button tone="primary" onClick={retry}>
              {t("common.retry")}
            </Button>
          )}
          <LeaveButton remote={remote} isRevoked={state === "revoked"} />
        </div>
      </div>
    </main>
  );
}
