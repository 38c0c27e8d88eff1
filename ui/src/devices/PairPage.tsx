import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useBackend } from "../api/backend";
import { keys } from "../api/cache";
import { DialogButtons } from "../kit/DialogButtons";
import { Field } from "../kit/Field";
import { Form } from "../kit/Form";
import { ProblemNotice } from "../kit/Notice";
import { Segmented } from "../kit/Segmented";
import { Subpage } from "../settings/Subpage";
import { InvitationView, type Invited } from "./InvitationView";

const KINDS = ["phone", "machine", "member"] as const;

export function PairPage({ onDone }: { onDone: () => void }) {
  const { t } = useTranslation();
  const { api, cache } = useBackend();
  const [kind, setKind] = useState<Invited["kind"]>("phone");
  const [typed, setTyped] = useState("");
  const name = typed.trim();
  const invite = useMutation({
    mutationFn: () => api.invite(kind, name),
    // It turns the link on.
    onSuccess: () => cache.invalidateQueries({ queryKey: keys.overview }),
    gcTime: 0,
  });
  return (
    <Subpage title={t("devices.pair")}>
      {invite.data ? (
        <InvitationView
          invited={{ kind, name }}
          invitation={invite.data}
          onRenew={() => invite.mutate()}
          onDone={onDone}
        />
      ) : (
        <Form className="space-y-4" onSubmit={() => invite.mutate()}>
          <div className="relative space-y-2 overflow-hidden p-0.5">
            <Segmented
              label={t("devices.kindLabel")}
              value={kind}
              options={KINDS.map((value) => ({ value, label: t(`devices.kind.${value}`) }))}
              onChange={setKind}
            />
            <p className="text-sm text-muted">{t(`devices.can.${kind}`)}</p>
          </div>
          <Field required minLength={2} maxLength={40} label={t("devices.name")} value={typed} onChange={setTyped} />
          <ProblemNotice error={invite.error} />
          <DialogButtons submit={t("devices.makeCode")} busy={invite.isPending} disabled={!name} onCancel={onDone} />
        </Form>
      )}
    </Subpage>
  );
}
