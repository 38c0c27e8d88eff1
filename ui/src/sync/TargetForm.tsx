import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useBackend } from "../api/backend";
import type { SyncTarget } from "../api/bindings";
import { Button } from "../kit/Button";
import { DialogButtons } from "../kit/DialogButtons";
import { Field } from "../kit/Field";
import { Form } from "../kit/Form";
import { ProblemNotice } from "../kit/Notice";
import { Segmented } from "../kit/Segmented";
import { toastProblem } from "../kit/toastProblem";
import { Subpage } from "../settings/Subpage";
import { useSyncChange } from "./useSync";

const EXAMPLES = { folder: "~/Dropbox/Majlis", relay: "https://relay.example.org" };

interface Props {
  purpose: "setUp" | "join" | "move";
  onCancel: () => void;
  onDone: () => void;
}

/** Where to sync, and for joining also the secret. */
export function TargetForm({ purpose, onCancel, onDone }: Props) {
  const { t } = useTranslation();
  const { host } = useBackend();
  const change = useSyncChange();
  const [kind, setKind] = useState<SyncTarget["kind"]>("folder");
  const [place, setPlace] = useState("");
  const [secret, setSecret] = useState("");
  const target: SyncTarget = kind === "folder" ? { kind, path: place } : { kind, url: place };
  const [joins, hasPlace] = [purpose === "join", place.trim() !== ""];
  // A code brings its own target.
  const isReady = joins ? secret.includes("#") || (hasPlace && secret.trim() !== "") : hasPlace;
  const submit = () =>
    change.mutate((api) => (joins ? api.joinSync(secret, hasPlace ? target : null) : api.setUpSync(target)), {
      onSuccess: onDone,
    });
  const browse = () => void host.pickFolder().then((path) => path && setPlace(path), toastProblem);

  return (
    <Subpage title={t(`sync.${purpose}.title`)}>
      <Form className="space-y-4" onSubmit={submit}>
        {joins && (
          <Field label={t("sync.secret")} hint={t("sync.secretHint")} dir="ltr" value={secret} onChange={setSecret} />
        )}
        <div className="flex flex-wrap items-center justify-between gap-2">
          <Segmented
            label={t("sync.target")}
            value={kind}
            options={(["folder", "relay"] as const).map((value) => ({ value, label: t(`sync.${value}.choice`) }))}
            onChange={setKind}
          />
          {kind === "folder" && (
            <Button small onClick={browse}>
              {t("folder.browse")}
            </Button>
          )}
        </div>
        <Field
          label={t(`sync.${kind}.label`)}
          hint={t(`sync.${kind}.hint`)}
          dir="ltr"
          placeholder={EXAMPLES[kind]}
          value={place}
          onChange={setPlace}
        />
        <ProblemNotice error={change.error} />
        <DialogButtons
          submit={t(`sync.${purpose}.submit`)}
          busy={change.isPending}
          disabled={!isReady}
          onCancel={onCancel}
        />
      </Form>
    </Subpage>
  );
}
