import { useMutation } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { useBackend } from "../api/backend";
import type { Plan, PlanDraft } from "../api/bindings";
import { Button } from "../kit/Button";
import { Facts } from "../kit/Facts";
import { Notice, ProblemNotice } from "../kit/Notice";
import { baseName } from "../text/paths";
import { describeUsage } from "../usage/figures";
import { Judgements } from "./Judgements";
import { PlanSteps } from "./PlanSteps";

interface Props {
  plan: Plan;
  /** Absent for a plan from a file. */
  draft?: PlanDraft;
  /** Absent while a run is going. */
  onRun?: () => void;
  onBack: () => void;
}

/** The button that led here has left the dialog. */
const takeFocus = (goal: HTMLElement | null) => goal?.focus();

export function PlanView({ plan, draft, onRun, onBack }: Props) {
  const { t } = useTranslation();
  const { api, host } = useBackend();
  const save = useMutation({
    async mutationFn() {
      const path = await host.pickSavePath("plan.json");
      if (path) await api.savePlan(plan, path);
      return path;
    },
  });
  const hasSteps = plan.steps.length > 0;
  const usable = hasSteps && draft?.well_formed?.passed !== false;
  const spent = draft && describeUsage(draft.usage);
  return (
    <>
      <p ref={takeFocus} tabIndex={-1} className="-mt-3 text-sm wrap-anywhere text-muted outline-none">
        <bdi className="line-clamp-4 w-fit">{plan.goal}</bdi>
      </p>
      {hasSteps && <PlanSteps plan={plan} />}
      {draft?.missing && <Notice tone="warn">{t("plans.missing", { detail: draft.missing })}</Notice>}
      {!hasSteps && <p className="text-sm text-soft">{t("plans.emptyHint")}</p>}
      {draft && <Judgements draft={draft} />}
      {spent && (
        <p className="text-xs text-muted">
          <Facts facts={[t("plans.spent"), spent.tokens, spent.cost]} />
        </p>
      )}
      {usable && !onRun && <Notice tone="info">{t("plans.busy")}</Notice>}
      {save.data && <Notice tone="info">{t("rooms.exported", { name: baseName(save.data) })}</Notice>}
      <ProblemNotice error={save.error} />
      <div className="flex flex-wrap justify-end gap-2 max-sm:flex-col">
        <Button onClick={onBack}>{t("common.back")}</Button>
        {usable && draft && (
          <Button busy={save.isPending} onClick={() => save.mutate()}>
            {t("plans.save")}
          </Button>
        )}
        {usable && (
          <Button tone="primary" disabled={!onRun} onClick={onRun}>
            {t(draft?.fits_goal?.passed === false ? "plans.runAnyway" : "plans.run")}
          </Button>
        )}
      </div>
    </>
  );
}
