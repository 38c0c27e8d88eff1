import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useAlwaysOnChange, useAlwaysOnSettings } from "../always-on/useAlwaysOn";
import type { AlwaysOnStatus } from "../api/bindings";
import { Button } from "../kit/Button";
import { ConfirmRemoval } from "../kit/ConfirmRemoval";
import { Form } from "../kit/Form";
import { ProblemNotice } from "../kit/Notice";
import { toastProblem } from "../kit/toastProblem";
import { SettingRow } from "../settings/SettingRow";
import { Copyable } from "./Copyable";
import { OptionalField } from "./fields";

const randomToken = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(24)), (byte) => byte.toString(16).padStart(2, "0")).join("");

/** Where webhooks come in, and the token that they must carry. */
export function Hooks({ status: { problem, has_hook_token } }: { status: AlwaysOnStatus }) {
  const { t } = useTranslation();
  const { settings, save, change } = useAlwaysOnSettings();
  const [address, setAddress] = useState(settings.listen);
  const listen = address?.trim() ?? null;
  return (
    <div className="space-y-3">
      <SettingRow label={t("sources.hooks.title")} hint={t("sources.hooks.hint")} />
      <Form className="flex items-end gap-2" onSubmit={() => save({ listen })}>
        <OptionalField
          label={t("sources.hooks.address")}
          placeholder="127.0.0.1:8787"
          value={address}
          onChange={setAddress}
        />
        <Button type="submit" disabled={listen === settings.listen} busy={change.isPending}>
          {t("sources.hooks.apply")}
        </Button>
      </Form>
      <ProblemNotice error={change.error ?? problem} />
      <Token exists={has_hook_token} />
    </div>
  );
}

function Token({ exists }: { exists: boolean }) {
  const { t } = useTranslation();
  const [made, setMade] = useState<string>();
  const [asking, setAsking] = useState(false);
  const change = useAlwaysOnChange();
  async function make() {
    const token = randomToken();
    await change.mutateAsync((api) => api.setHookToken(token));
    setMade(token);
  }
  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-2">
        <p className="grow basis-48 text-sm text-muted">
          {t(exists ? "sources.hooks.hasToken" : "sources.hooks.noToken")}
        </p>
        <Button
          small
          busy={change.isPending}
          onClick={() => (exists ? setAsking(true) : void make().catch(toastProblem))}
        >
          {t(exists ? "sources.hooks.replaceToken" : "sources.hooks.makeToken")}
        </Button>
      </div>
      {made && <Copyable label={t("sources.hooks.shownOnce")} text={made} />}
      {asking && (
        <ConfirmRemoval
          title={t("sources.hooks.replaceTitle")}
          warning={t("sources.hooks.replaceWarning")}
          confirm={t("sources.hooks.replace")}
          remove={make}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
