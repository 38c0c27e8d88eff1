import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { LinkStatus } from "../api/bindings";
import { keys } from "../api/cache";
import { useChange } from "../api/useChange";
import { DialogButtons } from "../kit/DialogButtons";
import { Field } from "../kit/Field";
import { Form } from "../kit/Form";
import { ProblemNotice } from "../kit/Notice";
import { Prompt } from "../kit/Prompt";
import { MOST_TOKENS } from "../terms/terms";

/** A member's own budget on the managed model. */
export function BudgetDialog({ name, budget, onClose }: { name: string; budget: number | null; onClose: () => void }) {
  const { t } = useTranslation();
  const [typed, setTyped] = useState(String(budget ?? ""));
  const change = useChange<LinkStatus>(keys.devices);
  const save = () =>
    change.mutate((api) => api.setMemberBudget(name, typed === "" ? null : Number(typed)), { onSuccess: onClose });
  return (
    <Prompt title={t("devices.budgetOf", { name })} onClose={onClose}>
      <Form className="space-y-4" onSubmit={save}>
        <Field
          label={t("devices.budgetField")}
          hint={t("devices.budgetHint")}
          type="number"
          min={0}
          max={MOST_TOKENS}
          value={typed}
          onChange={setTyped}
        />
        <ProblemNotice error={change.error} />
        <DialogButtons submit={t("common.save")} busy={change.isPending} onCancel={onClose} />
      </Form>
    </Prompt>
  );
}
