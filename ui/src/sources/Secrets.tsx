import { Plus, Trash2 } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useAlwaysOnChange } from "../always-on/useAlwaysOn";
import type { BoundSecret } from "../api/bindings";
import { Button } from "../kit/Button";
import { ConfirmRemoval } from "../kit/ConfirmRemoval";
import { DialogButtons } from "../kit/DialogButtons";
import { Field } from "../kit/Field";
import { Form } from "../kit/Form";
import { IconButton } from "../kit/IconButton";
import { Notice, ProblemNotice } from "../kit/Notice";
import { Prompt } from "../kit/Prompt";
import { ItemRow } from "../settings/ItemRow";
import { SettingGroup } from "../settings/SettingGroup";

/** Secrets that workers use by name, and never see. */
export function Secrets({ secrets }: { secrets: BoundSecret[] }) {
  const { t } = useTranslation();
  const [adding, setAdding] = useState(false);
  const [removing, setRemoving] = useState<string>();
  const change = useAlwaysOnChange();
  const add = (
    <Button small icon={Plus} onClick={() => setAdding(true)}>
      {t("secrets.add")}
    </Button>
  );
  return (
    <>
      <SettingGroup label={t("secrets.title")} hint={t("secrets.hint")} action={add}>
        {secrets.map(({ name, host }) => (
          <ItemRow key={name} name={name} about={t("secrets.onlyTo", { host })}>
            <IconButton icon={Trash2} label={`${t("common.remove")}: ${name}`} onClick={() => setRemoving(name)} />
          </ItemRow>
        ))}
      </SettingGroup>
      {adding && <SecretDialog taken={secrets.map(({ name }) => name)} onClose={() => setAdding(false)} />}
      {removing && (
        <ConfirmRemoval
          title={t("sources.removeTitle", { name: removing })}
          warning={t("secrets.removeWarning")}
          confirm={t("common.remove")}
          remove={() => change.mutateAsync((api) => api.removeSecret(removing))}
          onClose={() => setRemoving(undefined)}
        />
      )}
    </>
  );
}

function SecretDialog({ taken, onClose }: { taken: string[]; onClose: () => void }) {
  const { t } = useTranslation();
  const [secret, setSecret] = useState<BoundSecret>({ name: "", host: "", header: "Authorization: Bearer {}" });
  const [value, setValue] = useState("");
  const change = useAlwaysOnChange();
  const bind = (part: keyof BoundSecret) => ({
    value: secret[part],
    onChange: (typed: string) => setSecret({ ...secret, [part]: typed }),
  });
  return (
    <Prompt title={t("secrets.add")} onClose={onClose}>
      <Form
        className="space-y-4"
        onSubmit={() => change.mutate((api) => api.saveSecret(secret, value), { onSuccess: onClose })}
      >
        <Field required dir="ltr" placeholder="crm" label={t("agents.field.name")} {...bind("name")} />
        {taken.includes(secret.name.trim()) && !change.isPending && (
          <Notice tone="warn">{t("secrets.replaces")}</Notice>
        )}
        <Field
          required
          dir="ltr"
          placeholder="api.example.com"
          label={t("secrets.host")}
          hint={t("secrets.hostHint")}
          {...bind("host")}
        />
        <Field required dir="ltr" label={t("secrets.header")} hint={t("secrets.headerHint")} {...bind("header")} />
        <Field
          required
          dir="ltr"
          type="password"
          label={t("secrets.value")}
          hint={t("secrets.valueHint")}
          value={value}
          onChange={setValue}
        />
        <ProblemNotice error={change.error} />
        <DialogButtons submit={t("common.save")} busy={change.isPending} onCancel={onClose} />
      </Form>
    </Prompt>
  );
}
