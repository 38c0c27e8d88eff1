import { useQuery } from "@tanstack/react-query";
import { Send } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useBackend } from "../api/backend";
import type { Letter } from "../api/bindings";
import { keys } from "../api/cache";
import { Badge } from "../kit/Badge";
import { Button } from "../kit/Button";
import { Clamp } from "../kit/Clamp";
import { ConfirmRemoval } from "../kit/ConfirmRemoval";
import { ProblemNotice } from "../kit/Notice";
import { Paged } from "../kit/Paged";
import { PlainText } from "../kit/PlainText";
import { Empty, Loaded } from "../kit/states";
import { AtHost } from "../remote/AtHost";
import { Moment } from "./Moment";
import { useAlwaysOnChange } from "./useAlwaysOn";

/** The replies that have not arrived. */
export function Outbox() {
  const { t } = useTranslation();
  const { api } = useBackend();
  const letters = useQuery({ queryKey: [...keys.alwaysOn, "outbox"], queryFn: api.outbox });
  return (
    <Loaded query={letters}>
      {(all) =>
        all.length === 0 ? (
          <Empty icon={Send} title={t("outbox.none")} hint={t("outbox.noneHint")} />
        ) : (
          <div className="space-y-3">
            <p className="text-sm text-muted">{t("outbox.hint")}</p>
            <Paged items={all} first={30}>
              {(shown) => (
                <ul className="card divide-y">
                  {shown.map((letter) => (
                    <Unsent key={letter.id} letter={letter} />
                  ))}
                </ul>
              )}
            </Paged>
          </div>
        )
      }
    </Loaded>
  );
}

function Unsent({ letter: { id, thread, text, at, state, tries, detail } }: { letter: Letter }) {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  const [discarding, setDiscarding] = useState(false);
  const retry = useAlwaysOnChange();
  const discard = useAlwaysOnChange();
  return (
    <li className="space-y-1.5 px-3.5 py-3">
      <div className="flex items-baseline gap-2">
        <bdi className="name text-sm font-medium">{thread}</bdi>
        <span className="grow">
          <Badge tone={state === "given_up" ? "bad" : tries > 0 ? "warn" : "plain"}>
            {t(state === "given_up" ? "jobs.undelivered" : tries > 0 ? "outbox.retrying" : "outbox.sending")}
          </Badge>
        </span>
        <Moment at={at} />
      </div>
      <Clamp open={open} onToggle={() => setOpen(!open)} className="max-h-20">
        <PlainText text={text} />
      </Clamp>
      <ProblemNotice error={retry.error} />
      <div className="flex flex-wrap items-center justify-end gap-2">
        {detail && (
          <p className="min-w-0 grow basis-56 text-sm wrap-anywhere text-muted">
            {t("outbox.failed", { tries, detail })}
          </p>
        )}
        <AtHost>
          <div className="flex gap-2">
            <Button small tone="quiet" onClick={() => setDiscarding(true)}>
              {t("outbox.discard")}
            </Button>
            <Button small busy={retry.isPending} onClick={() => retry.mutate((api) => api.settleReply(id, true))}>
              {t("outbox.retry")}
            </Button>
          </div>
        </AtHost>
      </div>
      {discarding && (
        <ConfirmRemoval
          title={t("outbox.discardTitle")}
          warning={t("outbox.discardWarning", { thread })}
          confirm={t("outbox.discard")}
          remove={() => discard.mutateAsync((api) => api.settleReply(id, false))}
          onClose={() => setDiscarding(false)}
        />
      )}
    </li>
  );
}
