import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useBackend } from "../api/backend";
import type { ConnectorForm } from "../api/bindings";
import { DialogButtons } from "../kit/DialogButtons";
import { Form } from "../kit/Form";
import { LongField } from "../kit/LongField";
import { Notice, ProblemNotice } from "../kit/Notice";
import { Subpage } from "../settings/Subpage";

/** Turns the `mcpServers` text that a server's instructions give into forms. It saves nothing. */
export function PasteForm({ onRead, onCancel }: { onRead: (forms: ConnectorForm[]) => void; onCancel: () => void }) {
  const { t } = useTranslation();
  const { api } = useBackend();
  const [text, setText] = useState("");
  const read = useMutation({
    mutationFn: () => api.readPastedConnectors(text),
    onSuccess: (forms) => forms.length > 0 && onRead(forms),
    // The text may hold keys.
    gcTime: 0,
  });
  return (
    <Subpage title={t("connectors.paste.title")}>
      <Form className="space-y-4" onChange={read.reset} onSubmit={() => read.mutate()}>
        <LongField
          label={t("connectors.paste.label")}
          hint={t("connectors.paste.hint")}
          rows={11}
          dir="ltr"
          spellCheck={false}
          placeholder={'{ "mcpServers": { … } }'}
          className="font-mono text-sm"
          value={text}
          onChange={setText}
        />
        <ProblemNotice error={read.error} />
        {read.data?.length === 0 && <Notice tone="warn">{t("connectors.paste.empty")}</Notice>}
        <DialogButtons
          submit={t("connectors.paste.submit")}
          busy={read.isPending}
          disabled={!text.trim()}
          onCancel={onCancel}
        />
      </Form>
    </Subpage>
  );
}
