import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useBackend } from "../api/backend";
import type { ConnectorPrompt } from "../api/bindings";
import { firstDraft } from "../composer/useDraft";
import { defaultsOf, isComplete, toValues } from "../forms/answers";
import { FormFields } from "../forms/FormFields";
import { DialogButtons } from "../kit/DialogButtons";
import { Form } from "../kit/Form";
import { ProblemNotice } from "../kit/Notice";
import { Prompt } from "../kit/Prompt";
import { closeDialog, showRoom } from "../shell/navigation";

interface Props {
  connector: string;
  prompt: ConnectorPrompt;
  onClose: () => void;
}

/** Puts a connector's prompt in the next room's first message. Sending it is left to the user. */
export function PromptDialog({ connector, prompt: { name, description, arguments: fields }, onClose }: Props) {
  const { t } = useTranslation();
  const { api } = useBackend();
  const [answers, setAnswers] = useState(() => defaultsOf(fields));
  const fetch = useMutation({
    mutationFn: () => Promise.all([api.connectorPrompt(connector, name, toValues(fields, answers)), firstDraft(api)]),
  });
  const submit = () =>
    fetch.mutate(undefined, {
      onSuccess([text, draft]) {
        draft.setText([draft.store.getState().text.trim(), text].filter(Boolean).join("\n\n"));
        closeDialog();
        showRoom(null);
      },
    });
  return (
    <Prompt title={name} onClose={onClose}>
      {description && <bdi className="-mt-3 block w-fit text-sm wrap-anywhere text-muted">{description}</bdi>}
      <Form className="space-y-4" onSubmit={submit}>
        <FormFields fields={fields} answers={answers} onChange={setAnswers} />
        <ProblemNotice error={fetch.error} />
        <DialogButtons
          submit={t("connectors.prompts.submit")}
          busy={fetch.isPending}
          disabled={!isComplete(fields, answers)}
          onCancel={onClose}
        />
      </Form>
    </Prompt>
  );
}
