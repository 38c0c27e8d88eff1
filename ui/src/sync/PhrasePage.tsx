import { useQuery } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { useBackend } from "../api/backend";
import { Button } from "../kit/Button";
import { CopyButton } from "../kit/CopyButton";
import { Notice } from "../kit/Notice";
import { Loaded } from "../kit/states";
import { Subpage } from "../settings/Subpage";

export function PhrasePage({ onDone }: { onDone: () => void }) {
  const { t } = useTranslation();
  const { api } = useBackend();
  // The phrase must not outlive its page.
  const phrase = useQuery({ queryKey: ["sync-phrase"], queryFn: () => api.syncPhrase(), gcTime: 0 });
  return (
    <Subpage
      title={t("sync.phrase.title")}
      action={phrase.data && <CopyButton text={phrase.data} label={t("common.copy")} />}
    >
      <Loaded query={phrase}>
        {(words) => (
          <ol dir="ltr" lang="en" className="grid grid-cols-2 gap-x-4 gap-y-2 rounded-xl border p-4 sm:grid-cols-3">
            {words.split(" ").map((word, index) => (
              <li key={index} className="flex items-baseline gap-2.5">
                <span className="w-5 text-end text-xs text-muted tabular-nums select-none">{index + 1}</span>
                <span className="font-mono">{word}</span>
              </li>
            ))}
          </ol>
        )}
      </Loaded>
      <Notice tone="warn">{t("sync.phrase.warning")}</Notice>
      <div className="flex justify-end">
        <Button tone="primary" onClick={onDone}>
          {t("sync.phrase.done")}
        </Button>
      </div>
    </Subpage>
  );
}
