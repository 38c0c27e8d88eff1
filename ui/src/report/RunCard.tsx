import { Redo2, Undo2 } from "lucide-react";
import { useTranslation } from "react-i18next";
import { useOverview } from "../api/overview";
import type { Card } from "../conversation/rows";
import { ChangeList } from "../files/ChangeList";
import { Button } from "../kit/Button";
import { showChanges, showDialog } from "../shell/navigation";
import { Checks } from "./Checks";
import { NextButton } from "./NextButton";
import { grantsSomething, nextStep } from "./nextStep";
import { Settle } from "./Settle";
import { Verdict } from "./Verdict";
import { WhatRan } from "./WhatRan";

const FILES_LISTED = 4;

/** Ends a run: why it stopped, what it did, how that was checked, and what helps next. */
export function RunCard({ id, card }: { id: string; card: Card }) {
  const { t } = useTranslation();
  const { report, final, latest, undone } = card;
  const { room, run, outputs, files_changed, checks } = report;
  const { client } = useOverview();
  const step = latest ? nextStep(report) : null;
  const next = client === "local" || !grantsSomething(step, report) ? step : null;
  const direction = undone ? "redo" : "undo";
  const Arrow = undone ? Redo2 : Undo2;

  return (
    <div className="py-3">
      <div className="divide-y rounded-xl border bg-raised shadow-card">
        <div className="flex flex-wrap items-start justify-end gap-x-3 py-1 ps-3.5 pe-2">
          <Verdict card={card} />
          <div className="flex flex-wrap justify-end gap-2 py-1 empty:hidden">
            {final && files_changed > 0 && (
              <>
                {!undone && (
                  <Button small onClick={showChanges}>
                    {t("run.review")}
                  </Button>
                )}
                {client !== "mirror" && (
                  <Button small onClick={() => showDialog({ kind: "undo", room, run, direction })}>
                    <Arrow className="mirrored size-3.5" />
                    {t(`undo.${direction}.verb`)}
                  </Button>
                )}
              </>
            )}
            {next && next !== "settle" && <NextButton step={next} report={report} />}
          </div>
        </div>
        {next === "settle" && <Settle report={report} />}
        {final && (!undone || next === "settle") && outputs.length > 0 && (
          <div className="p-1">
            <ChangeList changes={outputs.slice(0, FILES_LISTED)} />
            {files_changed > FILES_LISTED && (
              <button type="button" className="list-row ps-9! text-sm text-muted" onClick={showChanges}>
                {t("run.moreFiles", { count: files_changed - FILES_LISTED })}
              </button>
            )}
          </div>
        )}
        {checks.length > 0 && <Checks checks={checks} />}
        <WhatRan id={id} report={report} />
      </div>
    </div>
  );
}
