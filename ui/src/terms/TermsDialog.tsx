import { Plus } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { CheckSpec, Terms } from "../api/bindings";
import { useOverview } from "../api/overview";
import { Button } from "../kit/Button";
import { DialogButtons } from "../kit/DialogButtons";
import { Field } from "../kit/Field";
import { Form } from "../kit/Form";
import { Prompt } from "../kit/Prompt";
import { CheckFields } from "./CheckFields";
import { DataRunFields } from "./DataRunFields";
import { describeTerms, MOST_STEPS, MOST_TOKENS } from "./terms";

const BLANKS: Record<"format" | "reference", CheckSpec[]> = {
  format: [
    { kind: "command", command: "" },
    { kind: "schema", output: "", schema: "" },
  ],
  reference: [{ kind: "reference", output: "", reference: "" }],
};

interface Props {
  terms: Terms;
  /** Only a room's first message can give it an audience. */
  opensRoom?: boolean;
  /** Gets nothing if no term is set. */
  onSave: (terms: Terms | undefined) => void;
  /** Leads on to making a plan, once the terms are saved. */
  onPlan: () => void;
  onClose: () => void;
}

/** What the next run may spend, and what its result is held to. */
export function TermsDialog({ terms, opensRoom, onSave, onPlan, onClose }: Props) {
  const { t } = useTranslation();
  const { limits } = useOverview().settings;
  const [steps, setSteps] = useState(String(terms.max_steps ?? ""));
  const [budget, setBudget] = useState(String(terms.budget_tokens ?? ""));
  const [audience, setAudience] = useState(terms.audience ?? "");
  const [checks, setChecks] = useState(terms.checks);
  const [repeats, setRepeats] = useState(terms.max_repeats?.toString() ?? null);

  function save(then: () => void) {
    const limited = {
      ...terms,
      max_steps: Number(steps) || null,
      budget_tokens: Number(budget) || null,
      checks,
      audience: audience.trim() || undefined,
    };
    // A plan that could not be sent comes back with its message, and goes with the data run.
    const edited =
      repeats === null
        ? { ...limited, max_repeats: undefined, plan: undefined }
        : { ...limited, max_repeats: Number(repeats) };
    onSave(describeTerms(edited) ? edited : undefined);
    then();
  }

  return (
    <Prompt title={t("terms.title")} onClose={onClose}>
      <p className="-mt-3 text-sm text-muted">{t("terms.hint")}</p>
      <Form className="space-y-4" onSubmit={() => save(onClose)}>
        <div className="space-y-1.5">
          <div className="grid grid-cols-2 gap-3">
            <Field
              label={t("terms.steps")}
              type="number"
              min={1}
              max={MOST_STEPS}
              placeholder={String(limits.steps)}
              value={steps}
              onChange={setSteps}
            />
            <Field
              label={t("terms.budget")}
              type="number"
              min={1}
              max={MOST_TOKENS}
              placeholder={t("terms.noBudget")}
              value={budget}
              onChange={setBudget}
            />
          </div>
          <p className="text-xs text-muted">{t("terms.budgetHint")}</p>
        </div>
        {(["format", "reference"] as const).map((group) => (
          <div key={group} className="space-y-2 border-t pt-4">
            <div>
              <h3 className="text-sm font-medium">{t(`checks.${group}`)}</h3>
              <p className="text-xs text-muted">{t(`terms.${group}Hint`)}</p>
            </div>
            {checks.map(
              (check, index) =>
                BLANKS[group].some(({ kind }) => kind === check.kind) && (
                  <CheckFields
                    key={index}
                    check={check}
                    onChange={(next) => setChecks(checks.with(index, next))}
                    onRemove={() => setChecks(checks.toSpliced(index, 1))}
                  />
                ),
            )}
            <div className="flex flex-wrap gap-2">
              {BLANKS[group].map((blank) => (
                <Button key={blank.kind} small icon={Plus} onClick={() => setChecks([...checks, blank])}>
                  {t(`terms.add.${blank.kind}`)}
                </Button>
              ))}
            </div>
          </div>
        ))}
        {opensRoom && (
          <div className="border-t pt-4">
            <Field
              label={t("terms.audience")}
              hint={t("terms.audienceHint")}
              maxLength={40}
              value={audience}
              onChange={setAudience}
            />
          </div>
        )}
        <DataRunFields repeats={repeats} onChange={setRepeats} onPlan={() => save(onPlan)} />
        <DialogButtons submit={t("common.save")} onCancel={onClose} />
      </Form>
    </Prompt>
  );
}
