import { useQuery } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { useBackend } from "../api/backend";
import { CopyButton } from "../kit/CopyButton";
import { Loaded } from "../kit/states";
import { Subpage } from "../settings/Subpage";

/** It is forgotten as soon as it has the key, so nobody is asked to name it. */
const NAME = "New computer";

export function InvitePage({ onDone }: { onDone: () => void }) {
  const { t } = useTranslation();
  const { api } = useBackend();
  const invitation = useQuery({
    queryKey: ["sync-invitation"],
    queryFn: () => api.invite("computer", NAME),
    gcTime: 0,
    staleTime: Infinity,
  });
  return (
    <Subpage title={t("sync.invite.title")} onBack={onDone}>
      <p className="text-soft">{t("sync.invite.steps")}</p>
      <Loaded query={invitation}>
        {({ code }) => (
          <div dir="ltr" className="flex items-start gap-2 rounded-xl border p-3">
            <code className="min-w-0 grow font-mono text-sm break-all">{code}</code>
            <CopyButton text={code} label={t("common.copy")} />
          </div>
        )}
      </Loaded>
    </Subpage>
  );
}
