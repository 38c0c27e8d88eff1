import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useAlwaysOnSettings, useStatus } from "../always-on/useAlwaysOn";
import type { Source } from "../api/bindings";
import { Notice, ProblemNotice } from "../kit/Notice";
import { Loaded } from "../kit/states";
import { ConductForm } from "./ConductForm";
import { Hooks } from "./Hooks";
import type { Kind } from "./kinds";
import { Secrets } from "./Secrets";
import { SourceEditor } from "./SourceEditor";
import { KindChoice, SourceList } from "./SourceList";
import { SwitchRow } from "./SwitchRow";

type View = "all" | "kinds" | { kind: Kind; saved?: Source };

export function AlwaysOnSection() {
  const { t } = useTranslation();
  const { settings, save, change } = useAlwaysOnSettings();
  const status = useStatus();
  const [view, setView] = useState<View>("all");
  const leave = () => setView("all");

  if (view === "kinds") return <KindChoice onChoose={(kind) => setView({ kind })} onBack={leave} />;
  if (view !== "all") return <SourceEditor {...view} onDone={leave} />;
  return (
    <>
      <SwitchRow
        label={t("settings.alwaysOn.on")}
        hint={t("settings.alwaysOn.onHint")}
        on={settings.on}
        onChange={(on) => save({ on })}
      />
      <ProblemNotice error={change.error} />
      <Loaded query={status}>
        {(status) => (
          <>
            {status.presence === "elsewhere" && <Notice tone="info">{t("alwaysOn.elsewhere")}</Notice>}
            <SourceList
              sources={status.sources}
              onAdd={() => setView("kinds")}
              onEdit={(saved) => setView({ kind: saved.settings.kind, saved })}
            />
            <ConductForm />
            <Hooks status={status} />
            <Secrets secrets={status.secrets} />
          </>
        )}
      </Loaded>
    </>
  );
}
