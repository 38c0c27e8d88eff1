import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useBackend } from "../api/backend";
import type { Connector, ConnectorForm, KnownConnector } from "../api/bindings";
import { Button } from "../kit/Button";
import { Field } from "../kit/Field";
import { ProblemNotice } from "../kit/Notice";
import { Loaded } from "../kit/states";
import { Agreement } from "../programs/Agreement";
import { AgreementForm } from "../programs/AgreementForm";
import { Subpage } from "../settings/Subpage";
import { TransportFields } from "./TransportFields";
import { useConnectorChange } from "./useConnectors";

interface AddProps {
  forms: ConnectorForm[];
  /** The entry of the catalogue that the form is from. */
  known?: KnownConnector;
  /** Gets the id, if there was one form and it was saved. */
  onDone: (id?: string) => void;
}

/** Each form is shown and submitted by itself, since each is a consent of its own. */
export function AddConnectors({ forms, known, onDone }: AddProps) {
  const { t } = useTranslation();
  const [place, setPlace] = useState(0);
  const several = forms.length > 1;
  const next = () => (place + 1 < forms.length ? setPlace(place + 1) : onDone());
  return (
    <Subpage
      key={place}
      title={
        several
          ? t("connectors.addOneOf", { place: place + 1, total: forms.length })
          : (known?.title ?? t("connectors.add"))
      }
    >
      {known && <bdi className="-mt-4 block w-fit text-sm wrap-anywhere text-muted">{known.description}</bdi>}
      <Editor
        initial={forms[place]!}
        replaces={null}
        known={known !== undefined}
        onSaved={several ? next : onDone}
        onSkip={several ? next : undefined}
        onCancel={() => onDone()}
      />
    </Subpage>
  );
}

export function EditConnector({ id, onDone }: { id: string; onDone: (id: string) => void }) {
  const { t } = useTranslation();
  const { api } = useBackend();
  const form = useQuery({
    queryKey: ["connector-form", id],
    queryFn: () => api.connectorForm(id),
    staleTime: Infinity,
    gcTime: 0,
  });
  const leave = () => onDone(id);
  return (
    <Subpage title={t("connectors.edit")} onBack={form.data ? undefined : leave}>
      <Loaded query={form}>
        {(initial) => <Editor initial={initial} replaces={id} onSaved={onDone} onCancel={leave} />}
      </Loaded>
    </Subpage>
  );
}

interface Props {
  initial: ConnectorForm;
  replaces: string | null;
  known?: boolean;
  onSaved: (id: string) => void;
  onSkip?: () => void;
  onCancel: () => void;
}

function Editor({ initial, replaces, known, onSaved, onSkip, onCancel }: Props) {
  const { t } = useTranslation();
  const [name, setName] = useState(initial.name);
  const [transport, setTransport] = useState(initial.transport);
  const change = useConnectorChange<Connector>();
  const save = () =>
    change.mutate((api) => api.saveConnector({ name: name.trim(), transport }, replaces), {
      onSuccess: ({ id }) => onSaved(id),
    });
  return (
    <AgreementForm onChange={() => change.isError && change.reset()} onSubmit={save}>
      <Field label={t("agents.field.name")} required value={name} onChange={setName} />
      <TransportFields transport={transport} known={known} onChange={setTransport} />
      <Agreement
        label={t(transport.kind === "local" ? "program.willRun" : "connectors.willReach")}
        subject={transport.kind === "local" ? transport.command : transport.url}
        warning={t(`connectors.${transport.kind}.warning`)}
      />
      <ProblemNotice error={change.error} />
      <div className="flex flex-wrap justify-end gap-2">
        <Button onClick={onCancel}>{t(change.isPending ? "common.close" : "common.cancel")}</Button>
        {onSkip && !change.isPending && <Button onClick={onSkip}>{t("connectors.skip")}</Button>}
        <Button type="submit" tone="primary" busy={change.isPending}>
          {t(change.isPending ? "connectors.connecting" : `connectors.${transport.kind}.submit`)}
        </Button>
      </div>
    </AgreementForm>
  );
}
