import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useBackend } from "../api/backend";
import type { RunReport } from "../api/bindings";
import { DialogButtons } from "../kit/DialogButtons";
import { Field } from "../kit/Field";
import { Form } from "../kit/Form";
import { ProblemNotice } from "../kit/Notice";
import { Prompt } from "../kit/Prompt";
import { closeDialog } from "../shell/navigation";
import { resume } from "./goOn";
import { limitOf } from "./limits";

/** Resumes a run with a higher total for the limit that stopped it. */
export function RaiseDialog({ report }: { report: RunReport }) {
  const { t } = useTranslation();
  const { api } = useBackend();
  const { name, term, used, most } = limitOf(report);
  const [total, setTotal] = useState(String(Number((used * 2).toPrecision(2))));
  const raise = useMutation({
    mutationFn: () => resume(api, report, { [term]: Number(total) }),
    onSuccess: closeDialog,
  });
  return (
    <Prompt title={t(`raise.${name}.title`)} onClose={closeDialog}>
      <Form className="space-y-4" onSubmit={() => raise.mutate()}>
        <Field
          label={t(`raise.${name}.label`)}
          hint={t(`raise.${name}.hint`, { used, limit: report.terms[term] ?? used })}
          type="number"
          required
          min={used + 1}
          max={most}
          value={total}
          onChange={setTotal}
        />
        <ProblemNotice error={raise.error} />
        <DialogButtons submit={t("raise.submit")} busy={raise.isPending} onCancel={closeDialog} />
      </Form>
    </Prompt>
  );
}
