import { useMutation } from "@tanstack/react-query";
import { useState, type MouseEvent } from "react";
import { useTranslation } from "react-i18next";
import { useAlwaysOnChange } from "../always-on/useAlwaysOn";
import { useBackend } from "../api/backend";
import type { Source, SourceSecrets, SourceSettings } from "../api/bindings";
import { Button } from "../kit/Button";
import { ConfirmRemoval } from "../kit/ConfirmRemoval";
import { DialogButtons } from "../kit/DialogButtons";
import { Field } from "../kit/Field";
import { Form } from "../kit/Form";
import { Notice, ProblemNotice } from "../kit/Notice";
import { Subpage } from "../settings/Subpage";
import { blankSource, tidied, type Kind } from "./kinds";
import { LinkFields } from "./LinkFields";
import { GrantFields, RuleFields } from "./RuleFields";

interface Props {
  kind: Kind;
  /** Absent for a new one. */
  saved?: Source;
  onDone: () => void;
}

export function SourceEditor({ kind, saved, onDone }: Props) {
  const { t } = useTranslation();
  const { api } = useBackend();
  const [source, setSource] = useState(saved?.settings ?? blankSource(kind));
  const [secrets, setSecrets] = useState<SourceSecrets>({ secret: null, signing: null });
  const replaces = saved?.settings.name ?? null;
  const saving = useAlwaysOnChange();
  const test = useMutation({ mutationFn: () => api.testSource(tidied(source), secrets, replaces), gcTime: 0 });

  // What a test found holds only for the settings that it tried.
  function changeLink(next: SourceSettings, typed = secrets) {
    test.reset();
    setSource(next);
    setSecrets(typed);
  }
  const tryOut = ({ currentTarget }: MouseEvent<HTMLButtonElement>) =>
    currentTarget.form?.reportValidity() && test.mutate();
  const save = () => saving.mutate((api) => api.saveSource(tidied(source), secrets, replaces), { onSuccess: onDone });

  return (
    <Subpage
      title={replaces ?? t(`sources.${kind}.title`)}
      action={replaces && <RemoveSource name={replaces} onRemoved={onDone} />}
    >
      <p className="-mt-4 text-sm text-muted">{t(`sources.${kind}.about`)}</p>
      <Form className="space-y-4" onSubmit={save}>
        <Field
          required
          maxLength={40}
          label={t("agents.field.name")}
          hint={t("sources.nameHint")}
          value={source.name}
          onChange={(name) => setSource({ ...source, name })}
        />
        <LinkFields
          source={source}
          onChange={changeLink}
          secrets={secrets}
          onSecrets={(typed) => changeLink(source, typed)}
          hasSecret={saved?.has_secret ?? false}
        />
        <div className="flex items-center gap-3">
          <Button small busy={test.isPending} onClick={tryOut}>
            {t("sources.test")}
          </Button>
          <p className="text-xs text-muted">{t("sources.testHint")}</p>
        </div>
        {test.data !== undefined && (
          <Notice tone="info">
            <p className="font-medium">{t("sources.testPassed")}</p>
            <bdi>{test.data}</bdi>
          </Notice>
        )}
        <ProblemNotice error={test.error} />
        <RuleFields source={source} onChange={setSource} />
        <GrantFields source={source} onChange={setSource} />
        <ProblemNotice error={saving.error} />
        <DialogButtons submit={t("common.save")} busy={saving.isPending} onCancel={onDone} />
      </Form>
    </Subpage>
  );
}

function RemoveSource({ name, onRemoved }: { name: string; onRemoved: () => void }) {
  const { t } = useTranslation();
  const [asking, setAsking] = useState(false);
  const change = useAlwaysOnChange();
  return (
    <>
      <Button small tone="quiet" onClick={() => setAsking(true)}>
        {t("common.removeAsking")}
      </Button>
      {asking && (
        <ConfirmRemoval
          title={t("sources.removeTitle", { name })}
          warning={t("sources.removeWarning")}
          confirm={t("common.remove")}
          remove={() => change.mutateAsync((api) => api.removeSource(name)).then(onRemoved)}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
