import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Button } from "../kit/Button";
import { Form } from "../kit/Form";
import { Logo } from "../kit/Logo";
import { LongField } from "../kit/LongField";
import { Notice, ProblemNotice } from "../kit/Notice";
import { LinkTrouble } from "../remote/trouble";
import { isBarred, parseCode } from "./code";
import type { Credential } from "./credential";
import { pair } from "./pairing";

interface Props {
  /** The code that the page was opened with, or nothing. Anyone can send such a link, so it is only shown. */
  offered: string;
  paired: Credential | undefined;
  onCancel: () => void;
}

export function PairScreen({ offered, paired, onCancel }: Props) {
  const { t } = useTranslation();
  const [typed, setTyped] = useState(offered);
  const [attempt, setAttempt] = useState<{ busy?: boolean; error?: unknown }>({});
  const code = parseCode(typed);
  const host = code && new URL(code.address).host;
  const barred = code && host && isBarred(code.address) && new LinkTrouble("insecure", host);
  const isScanned = code !== null && typed === offered && !attempt.error && !barred;

  function submit() {
    if (!code) return setAttempt({ error: { kind: "bad_pairing_code" } });
    setAttempt({ busy: true });
    pair(code, paired).catch((error: unknown) => setAttempt({ error }));
  }

  return (
    <main className="flex h-full overflow-y-auto p-4">
      <div className="m-auto w-full max-w-sm space-y-6 pb-[6vh]">
        <div className="flex flex-col items-center gap-1.5 text-center">
          <Logo className="size-9" />
          <h1 className="text-2xl font-semibold tracking-tight">{t("pairing.title")}</h1>
          <p className="text-balance text-muted">{t(isScanned ? "pairing.confirm" : "pairing.hint")}</p>
        </div>
        <Form className="card space-y-4 p-4" onSubmit={submit}>
          {!isScanned && (
            <LongField
              rows={4}
              dir="ltr"
              spellCheck={false}
              autoCapitalize="none"
              autoComplete="off"
              label={t("devices.code")}
              hint={t("pairing.codeHint")}
              className="font-mono text-sm break-all"
              value={typed}
              onChange={(text) => {
                setTyped(text);
                setAttempt({});
              }}
            />
          )}
          {host && (
            <div>
              <p className="caption">{t("pairing.through")}</p>
              <bdi className="text-read font-medium wrap-anywhere">{host}</bdi>
            </div>
          )}
          {paired && <Notice tone="warn">{t("pairing.replaces", { host: new URL(paired.address).host })}</Notice>}
          <ProblemNotice error={barred || attempt.error} />
          <div className="flex flex-col gap-2">
            <Button type="submit" tone="primary" busy={attempt.busy} disabled={!typed.trim() || Boolean(barred)}>
              {t(paired ? "pairing.replace" : "pairing.pair")}
            </Button>
            {offered && <Button onClick={onCancel}>{t("common.cancel")}</Button>}
          </div>
        </Form>
      </div>
    </main>
  );
}
