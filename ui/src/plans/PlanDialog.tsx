import { useMutation } from "@tanstack/react-query";
import { FolderOpen, Sparkles } from "lucide-react";
import { useTranslation } from "react-i18next";
import { useBackend } from "../api/backend";
import type { Plan } from "../api/bindings";
import { Button } from "../kit/Button";
import { Form } from "../kit/Form";
import { LongField } from "../kit/LongField";
import { ProblemNotice } from "../kit/Notice";
import { Prompt } from "../kit/Prompt";
import { Waiting } from "../kit/Waiting";
import { PlanView } from "./PlanView";

export interface Planning {
  /** Null until a folder is chosen. */
  workspace: string | null;
  /** The message that is being written. */
  goal: string;
  onGoalChange: (goal: string) => void;
  /** Absent while a run is going. */
  onRun?: (plan: Plan) => void;
}

/** Has the model plan the goal as skills to run in a row, or opens a plan that was saved. */
export function PlanDialog({ workspace, goal, onGoalChange, onRun, onClose }: Planning & { onClose: () => void }) {
  const { t } = useTranslation();
  const { api, host } = useBackend();
  const drafted = useMutation({ mutationFn: () => api.draftPlan(workspace!, goal.trim()) });
  const opened = useMutation({
    async mutationFn() {
      const [path] = await host.pickFiles();
      return path ? api.readPlan(path) : null;
    },
  });
  const plan = drafted.data?.plan ?? opened.data;

  function forget() {
    drafted.reset();
    opened.reset();
  }

  function run(plan: Plan) {
    onClose();
    onRun?.(plan);
  }

  if (plan) {
    return (
      <Prompt wide title={t(plan.steps.length > 0 ? "plans.title" : "plans.empty")} onClose={onClose}>
        <PlanView plan={plan} draft={drafted.data} onRun={onRun && (() => run(plan))} onBack={forget} />
      </Prompt>
    );
  }
  return (
    <Prompt wide title={t("plans.make")} onClose={onClose}>
      <p className="-mt-3 text-sm text-muted">{t("plans.hint")}</p>
      <Form className="space-y-4" onSubmit={() => drafted.mutate()}>
        <LongField
          label={t("plans.goal")}
          hint={t(workspace ? "plans.goalHint" : "plans.needsFolder")}
          rows={3}
          readOnly={drafted.isPending}
          value={goal}
          onChange={onGoalChange}
        />
        <ProblemNotice error={drafted.error ?? opened.error} />
        {drafted.isPending ? (
          <Waiting text={t("plans.drafting")} onCancel={drafted.reset} />
        ) : (
          <div className="flex flex-wrap justify-end gap-2 max-sm:flex-col">
            <Button icon={FolderOpen} busy={opened.isPending} className="sm:me-auto" onClick={() => opened.mutate()}>
              {t("plans.open")}
            </Button>
            <Button onClick={onClose}>{t("common.cancel")}</Button>
            <Button type="submit" tone="primary" icon={Sparkles} disabled={!goal.trim() || !workspace}>
              {t("plans.submit")}
            </Button>
          </div>
        )}
      </Form>
    </Prompt>
  );
}
