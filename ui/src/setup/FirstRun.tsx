import clsx from "clsx";
import { CircleCheck } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useOverview } from "../api/overview";
import { Button } from "../kit/Button";
import { Logo } from "../kit/Logo";
import { JoinOffer } from "../membership/JoinOffer";
import { modelName } from "../model/models";
import { ModelSetup } from "../model/ModelSetup";
import { LanguageChoice } from "../settings/AppearanceSection";
import { FolderForm } from "./FolderForm";

/** A model, then a folder. The screen that starts a room follows, with its examples. */
export function FirstRun() {
  const { t } = useTranslation();
  const model = useOverview().settings.models.main;
  const [changing, setChanging] = useState(false);
  const step = model && !changing ? "folder" : "model";
  return (
    <main className="flex h-full flex-col items-center gap-6 overflow-y-auto px-4 pt-[5vh] *:last:mb-6">
      <div className="flex flex-col items-center gap-1.5 text-center">
        <Logo className="size-9" />
        <h1 className="text-2xl font-semibold tracking-tight">{t("setup.welcome")}</h1>
        <p className="text-read text-balance text-muted">{t("setup.promise")}</p>
      </div>
      <div className="w-full max-w-lg space-y-3">
        {model && !changing && (
          <div className="flex items-center gap-2.5 rounded-xl border py-1.5 ps-4 pe-1.5 sm:ps-6">
            <CircleCheck className="text-good" />
            <p className="min-w-0 grow truncate text-sm text-soft">
              {t("setup.connected", { model: modelName(model) })}
            </p>
            <Button small tone="quiet" onClick={() => setChanging(true)}>
              {t("common.change")}
            </Button>
          </div>
        )}
        <section className="rounded-2xl border bg-raised p-4 shadow-card sm:p-6">
          <div className="flex items-center justify-between">
            <h2 className="text-read font-semibold">{t(`setup.${step}`)}</h2>
            <span aria-hidden className="flex gap-1">
              <span className="h-1 w-5 rounded-full bg-accent" />
              <span className={clsx("h-1 w-5 rounded-full", step === "folder" ? "bg-accent" : "bg-chosen")} />
            </span>
          </div>
          <p className="mt-0.5 mb-4 text-sm text-muted">{t(`setup.${step}Hint`)}</p>
          {step === "model" ? <ModelSetup purpose="main" onConnected={() => setChanging(false)} /> : <FolderForm />}
        </section>
        {step === "model" && <JoinOffer />}
      </div>
      <div className="mt-auto">
        <LanguageChoice />
      </div>
    </main>
  );
}
