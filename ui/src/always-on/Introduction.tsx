import { Inbox, Radio, ShieldCheck, SquareKanban } from "lucide-react";
import { useTranslation } from "react-i18next";
import { useIsLocal } from "../api/overview";
import { Button } from "../kit/Button";
import { ProblemNotice } from "../kit/Notice";
import { useAlwaysOnSettings } from "./useAlwaysOn";

const POINTS = [
  ["watches", Inbox],
  ["works", SquareKanban],
  ["asks", ShieldCheck],
] as const;

/** What the page shows while the room is off, and has yet to be used. */
export function Introduction() {
  const { t } = useTranslation();
  const isLocal = useIsLocal();
  const { save, change } = useAlwaysOnSettings();
  return (
    <div className="flex min-h-0 flex-1 overflow-y-auto">
      <div className="m-auto w-full max-w-lg space-y-6 px-5 py-8">
        <div className="space-y-2 text-center">
          <span className="mx-auto mb-4 grid size-12 place-items-center rounded-full bg-accent-wash text-accent">
            <Radio className="size-6" />
          </span>
          <h2 className="text-xl font-semibold tracking-tight text-balance">{t("alwaysOn.intro.title")}</h2>
          <p className="text-balance text-soft">{t("alwaysOn.intro.promise")}</p>
        </div>
        <ul className="card divide-y">
          {POINTS.map(([point, Icon]) => (
            <li key={point} className="flex gap-3 px-4 py-3">
              <Icon className="mt-0.5 text-muted" />
              <div>
                <p className="font-medium">{t(`alwaysOn.intro.${point}`)}</p>
                <p className="text-sm text-muted">{t(`alwaysOn.intro.${point}Hint`)}</p>
              </div>
            </li>
          ))}
        </ul>
        <ProblemNotice error={change.error} />
        {isLocal ? (
          <div className="space-y-2.5 text-center">
            <Button tone="primary" busy={change.isPending} onClick={() => save({ on: true })}>
              {t("alwaysOn.intro.turnOn")}
            </Button>
            <p className="text-xs text-balance text-muted">{t("settings.alwaysOn.onHint")}</p>
          </div>
        ) : (
          <p className="text-center text-sm text-balance text-muted">{t("link.turnOnAtHost")}</p>
        )}
      </div>
    </div>
  );
}
