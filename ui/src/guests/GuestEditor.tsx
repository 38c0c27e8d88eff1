import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useRosterChange } from "../agents/roster";
import type { GuestForm } from "../api/bindings";
import { DialogButtons } from "../kit/DialogButtons";
import { Field } from "../kit/Field";
import { ProblemNotice } from "../kit/Notice";
import { Agreement } from "../programs/Agreement";
import { AgreementForm } from "../programs/AgreementForm";
import { ProgramFields } from "../programs/ProgramFields";

interface Props {
  initial: GuestForm;
  replaces: string | null;
  onDone: () => void;
}

export function GuestEditor({ initial, replaces, onDone }: Props) {
  const { t } = useTranslation();
  const [form, setForm] = useState(initial);
  const change = useRosterChange();
  const { name, description, command } = form;
  const edit = (part: Partial<GuestForm>) => setForm({ ...form, ...part });
  const save = () =>
    change.mutate((api) => api.saveGuest({ ...form, name: name.trim(), description: description.trim() }, replaces), {
      onSuccess: onDone,
    });
  return (
    <AgreementForm onChange={() => change.isError && change.reset()} onSubmit={save}>
      <Field
        label={t("agents.field.name")}
        hint={t("agents.field.nameHint")}
        required
        value={name}
        onChange={(name) => edit({ name })}
      />
      <Field
        label={t("agents.field.description")}
        hint={t("agents.field.descriptionHint")}
        required
        value={description}
        onChange={(description) => edit({ description })}
      />
      <ProgramFields program={form} example="opencode acp" onChange={edit} />
      <Agreement label={t("program.willRun")} subject={command} warning={t("guests.warning")} />
      <ProblemNotice error={change.error} />
      <DialogButtons
        submit={t(change.isPending ? "guests.starting" : "guests.submit")}
        busy={change.isPending}
        onCancel={onDone}
      />
    </AgreementForm>
  );
}
