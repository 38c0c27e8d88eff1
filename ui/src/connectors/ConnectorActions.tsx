import { LogIn, LogOut, Pencil, RefreshCw, Trash2 } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useBackend } from "../api/backend";
import type { Connector } from "../api/bindings";
import { Button } from "../kit/Button";
import { ConfirmRemoval } from "../kit/ConfirmRemoval";
import { Notice, ProblemNotice } from "../kit/Notice";
import { Waiting } from "../kit/Waiting";
import { useConnectorChange } from "./useConnectors";

export function ConnectorActions({ connector, onEdit }: { connector: Connector; onEdit: () => void }) {
  const { t } = useTranslation();
  const { api, host } = useBackend();
  const { id, name, is_on, state, is_signed_in } = connector;
  const test = useConnectorChange<Connector>();
  const entry = useConnectorChange();
  const exit = useConnectorChange();
  const removal = useConnectorChange();
  const [confirming, setConfirming] = useState(false);

  const signIn = () =>
    entry.mutate(async () => {
      await host.openLink(await api.beginSignIn(id));
      return api.finishSignIn(id);
    });

  function signOut() {
    entry.reset();
    exit.mutate(() => api.signOut(id));
  }

  const signInButton = (
    <Button small tone="primary" onClick={signIn}>
      <LogIn className="mirrored size-3.5" />
      {t("connectors.signIn")}
    </Button>
  );
  return (
    <>
      {entry.isPending ? (
        <Waiting text={t("connectors.signingIn")} onCancel={signOut} />
      ) : (
        state.kind === "needs_sign_in" && (
          <Notice tone="warn" action={signInButton}>
            {t("connectors.needsSignIn", { name })}
          </Notice>
        )
      )}
      <div className="flex flex-wrap items-center gap-2">
        <Button
          small
          icon={RefreshCw}
          disabled={!is_on}
          busy={test.isPending}
          onClick={() => test.mutate(() => api.testConnector(id))}
        >
          {t("keys.test")}
        </Button>
        <Button small icon={Pencil} onClick={onEdit}>
          {t("agents.edit")}
        </Button>
        {is_signed_in && (
          <Button small disabled={exit.isPending} onClick={signOut}>
            <LogOut className="mirrored size-3.5" />
            {t("connectors.signOut")}
          </Button>
        )}
        <Button small icon={Trash2} onClick={() => setConfirming(true)}>
          {t("common.removeAsking")}
        </Button>
        <p role="status" className="text-sm text-good">
          {test.isSuccess && is_on && state.kind === "running" && t("connectors.works")}
        </p>
      </div>
      <ProblemNotice error={entry.error ?? exit.error ?? (state.kind !== "failed" && test.error)} />
      {confirming && (
        <ConfirmRemoval
          title={t("connectors.remove.title")}
          warning={t("connectors.remove.warning", { name })}
          confirm={t("connectors.remove.confirm")}
          remove={() => removal.mutateAsync(() => api.removeConnector(id))}
          onClose={() => setConfirming(false)}
        />
      )}
    </>
  );
}
