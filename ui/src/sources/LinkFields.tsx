import type { ReactElement } from "react";
import { useTranslation } from "react-i18next";
import type { SourceSecrets, SourceSettings } from "../api/bindings";
import { Field } from "../kit/Field";
import { LongField } from "../kit/LongField";
import { FolderField, NumberField, OptionalField } from "./fields";
import { HookAddress } from "./HookAddress";
import { ScheduleFields } from "./ScheduleFields";
import { SwitchRow } from "./SwitchRow";

interface Props {
  source: SourceSettings;
  onChange: (source: SourceSettings) => void;
  /** Only what has been typed. What is stored is never read back. */
  secrets: SourceSecrets;
  onSecrets: (secrets: SourceSecrets) => void;
  hasSecret: boolean;
}

/** What each kind of source needs in order to be reached. */
export function LinkFields({ source, onChange, secrets, onSecrets, hasSecret }: Props): ReactElement {
  const { t } = useTranslation();
  const secret = (label: string, hint: string, part: keyof SourceSecrets = "secret") => (
    <OptionalField
      type="password"
      required={!hasSecret}
      label={label}
      hint={hasSecret ? t("sources.secretStored") : hint}
      value={secrets[part]}
      onChange={(typed) => onSecrets({ ...secrets, [part]: typed })}
    />
  );
  switch (source.kind) {
    case "webhook":
      return (
        <>
          <HookAddress name={source.name} />
          <OptionalField
            inputMode="url"
            placeholder="https://"
            label={t("sources.webhook.replyUrl")}
            hint={t("sources.webhook.replyUrlHint")}
            value={source.reply_url}
            onChange={(reply_url) => onChange({ ...source, reply_url })}
          />
        </>
      );
    case "schedule":
      return <ScheduleFields source={source} onChange={onChange} />;
    case "folder":
      return (
        <FolderField
          required
          placeholder="~/Documents/Inbox"
          label={t("sources.folder.path")}
          hint={t("sources.folder.pathHint")}
          value={source.path}
          onChange={(path) => onChange({ ...source, path: path ?? "" })}
        />
      );
    case "calendar":
      return (
        <>
          {secret(t("sources.calendar.address"), t("sources.calendar.addressHint"))}
          <NumberField
            placeholder="15"
            label={t("sources.calendar.before")}
            value={source.minutes_before}
            onChange={(minutes_before) => onChange({ ...source, minutes_before })}
          />
        </>
      );
    case "telegram":
      return (
        <>
          {secret(t("sources.telegram.token"), t("sources.telegram.tokenHint"))}
          <OptionalField
            inputMode="url"
            label={t("sources.server")}
            hint={t("sources.telegram.serverHint")}
            value={source.api_url}
            onChange={(api_url) => onChange({ ...source, api_url })}
          />
        </>
      );
    case "email":
      return (
        <>
          <Field
            required
            dir="ltr"
            inputMode="email"
            placeholder="assistant@example.org"
            label={t("sources.email.address")}
            value={source.address}
            onChange={(address) => onChange({ ...source, address })}
          />
          <div className="grid gap-3 sm:grid-cols-2">
            {(["imap", "smtp"] as const).map((server) => (
              <Field
                key={server}
                required
                dir="ltr"
                placeholder={`${server}.example.org`}
                label={t(`sources.email.${server}`)}
                value={source[server]}
                onChange={(host) => onChange({ ...source, [server]: host })}
              />
            ))}
          </div>
          <OptionalField
            label={t("sources.email.user")}
            hint={t("sources.email.userHint")}
            value={source.user}
            onChange={(user) => onChange({ ...source, user })}
          />
          {secret(t("sources.email.password"), t("sources.email.passwordHint"))}
        </>
      );
    case "github":
      return (
        <>
          <LongField
            required
            rows={2}
            dir="ltr"
            spellCheck={false}
            placeholder="owner/name"
            label={t("sources.github.repositories")}
            hint={t("sources.github.repositoriesHint")}
            value={source.repositories.join("\n")}
            onChange={(typed) => onChange({ ...source, repositories: typed.split("\n") })}
          />
          {secret(t("sources.github.token"), t("sources.github.tokenHint"))}
          <OptionalField
            inputMode="url"
            label={t("sources.server")}
            hint={t("sources.github.serverHint")}
            value={source.api_url}
            onChange={(api_url) => onChange({ ...source, api_url })}
          />
          <SwitchRow
            label={t("sources.github.webhook")}
            hint={t("sources.github.webhookHint")}
            on={source.webhook}
            onChange={(webhook) => onChange({ ...source, webhook })}
          />
          {source.webhook && (
            <>
              <HookAddress signed name={source.name} />
              {secret(t("sources.github.signing"), t("sources.github.signingHint"), "signing")}
            </>
          )}
        </>
      );
  }
}
