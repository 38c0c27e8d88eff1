import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { ConnectorTransport } from "../api/bindings";
import { Button } from "../kit/Button";
import { Field } from "../kit/Field";
import { Segmented } from "../kit/Segmented";
import { ProgramFields } from "../programs/ProgramFields";
import { SecretFields } from "../programs/SecretFields";
import { BLANK_TRANSPORTS, type Local, type Remote } from "./transports";

interface Props<Transport> {
  transport: Transport;
  /** It is from the catalogue, whose empty secrets are there to be filled in. */
  known?: boolean;
  onChange: (transport: ConnectorTransport) => void;
}

export function TransportFields({ transport, known, onChange }: Props<ConnectorTransport>) {
  const { t } = useTranslation();
  // A look at the other kind loses nothing that was typed.
  const [other, setOther] = useState<ConnectorTransport>(
    BLANK_TRANSPORTS[transport.kind === "local" ? "remote" : "local"],
  );
  return (
    <>
      {!known && (
        <Segmented
          label={t("connectors.kind")}
          value={transport.kind}
          options={(["remote", "local"] as const).map((value) => ({ value, label: t(`connectors.${value}.title`) }))}
          onChange={() => {
            setOther(transport);
            onChange(other);
          }}
        />
      )}
      {transport.kind === "local" ? (
        <LocalFields transport={transport} known={known} onChange={onChange} />
      ) : (
        <RemoteFields transport={transport} known={known} onChange={onChange} />
      )}
    </>
  );
}

function LocalFields({ transport, known, onChange }: Props<Local>) {
  const { t } = useTranslation();
  const [more, setMore] = useState(transport.folder !== null);
  return (
    <>
      <ProgramFields
        program={transport}
        example="npx -y example-server"
        needsValues={known}
        onChange={(part) => onChange({ ...transport, ...part })}
      />
      {more ? (
        <Field
          label={t("connectors.local.folder")}
          dir="ltr"
          value={transport.folder ?? ""}
          onChange={(folder) => onChange({ ...transport, folder: folder || null })}
        />
      ) : (
        <MoreButton onClick={() => setMore(true)} />
      )}
    </>
  );
}

function RemoteFields({ transport, known, onChange }: Props<Remote>) {
  const { t } = useTranslation();
  const { url, headers, client_id, client_secret } = transport;
  const [more, setMore] = useState(client_id !== null);
  const [stored] = useState(client_id !== null && client_secret === null);
  return (
    <>
      <Field
        label={t("model.address")}
        dir="ltr"
        inputMode="url"
        required
        placeholder="https://mcp.example.com/mcp"
        value={url}
        onChange={(url) => onChange({ ...transport, url })}
      />
      <SecretFields
        kind="headers"
        secrets={headers}
        needed={known}
        onChange={(headers) => onChange({ ...transport, headers })}
      />
      {more ? (
        <div className="space-y-1.5">
          <div className="grid gap-3 sm:grid-cols-2">
            <Field
              label={t("connectors.remote.clientId")}
              dir="ltr"
              value={client_id ?? ""}
              onChange={(id) => onChange({ ...transport, client_id: id || null })}
            />
            <Field
              label={t("connectors.remote.clientSecret")}
              type="password"
              placeholder={stored ? t("program.stored") : undefined}
              value={client_secret ?? ""}
              onChange={(secret) => onChange({ ...transport, client_secret: secret || (stored ? null : "") })}
            />
          </div>
          <p className="text-xs text-muted">{t("connectors.remote.clientHint")}</p>
        </div>
      ) : (
        <MoreButton onClick={() => setMore(true)} />
      )}
    </>
  );
}

function MoreButton({ onClick }: { onClick: () => void }) {
  const { t } = useTranslation();
  return (
    <Button small tone="quiet" className="-ms-2.5 text-accent!" onClick={onClick}>
      {t("connectors.more")}
    </Button>
  );
}
