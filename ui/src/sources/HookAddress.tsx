import { useTranslation } from "react-i18next";
import { useStatus } from "../always-on/useAlwaysOn";
import { useOverview } from "../api/overview";
import { Notice } from "../kit/Notice";
import { Copyable } from "./Copyable";

/** Where a source's events are to be posted. A `signed` one needs no token. */
export function HookAddress({ name, signed }: { name: string; signed?: boolean }) {
  const { t } = useTranslation();
  const { listen } = useOverview().settings.always_on;
  const status = useStatus().data;
  // The other process has an address and a token of its own.
  if (status?.presence === "elsewhere") return null;
  if (!listen || (!signed && !status?.has_hook_token))
    return <Notice tone="info">{t("sources.hooks.notReady")}</Notice>;
  if (!name.trim()) return null;
  return (
    <Copyable label={t("sources.hooks.postTo")} text={`http://${listen}/hooks/${encodeURIComponent(name.trim())}`} />
  );
}
