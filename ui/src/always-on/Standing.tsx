import clsx from "clsx";
import { useTranslation } from "react-i18next";
import type { AlwaysOnStatus } from "../api/bindings";
import { useIsLocal } from "../api/overview";
import { Button } from "../kit/Button";
import { Notice, ProblemNotice } from "../kit/Notice";
import { showSettings } from "../shell/navigation";
import { useAlwaysOnSettings } from "./useAlwaysOn";

/** Whether it is running, in a word. */
export function Standing({ status: { presence } }: { status: AlwaysOnStatus }) {
  const { t } = useTranslation();
  return (
    <p className="flex min-w-0 items-center gap-1.5 text-sm text-muted">
      <span className={clsx("size-2 shrink-0 rounded-full", presence === "off" ? "border border-muted" : "bg-good")} />
      <span className="truncate">{t(`alwaysOn.presence.${presence}`)}</span>
    </p>
  );
}

/** What keeps events from this window, if anything does. */
export function Troubles({ status: { presence, problem, sources } }: { status: AlwaysOnStatus }) {
  const { t } = useTranslation();
  const names = sources.filter(({ state }) => state.kind === "disconnected").map(({ settings }) => settings.name);
  const { settings, save, change } = useAlwaysOnSettings();
  const isLocal = useIsLocal();
  const turnOn = isLocal && (
    <Button small tone="primary" busy={change.isPending} onClick={() => save({ on: true })}>
      {t("alwaysOn.intro.turnOn")}
    </Button>
  );
  const toSettings = isLocal && (
    <Button small onClick={() => showSettings("alwaysOn")}>
      {t("settings.title")}
    </Button>
  );
  return (
    <>
      {presence === "elsewhere" && <Notice tone="info">{t("alwaysOn.elsewhere")}</Notice>}
      {presence === "off" && !settings.on && (
        <Notice tone="info" action={turnOn}>
          {t("alwaysOn.off")}
        </Notice>
      )}
      <ProblemNotice error={change.error ?? problem} action={toSettings} />
      {names.length > 0 && (
        <Notice tone="warn" action={toSettings}>
          {t("alwaysOn.disconnected", { names })}
        </Notice>
      )}
    </>
  );
}
