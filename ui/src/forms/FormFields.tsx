import { useTranslation } from "react-i18next";
import type { FormField } from "../api/bindings";
import { Checklist } from "../kit/Checklist";
import { Field } from "../kit/Field";
import { Toggle } from "../kit/Toggle";
import type { Answer } from "./answers";
import { OneChoice } from "./OneChoice";

interface Props {
  fields: FormField[];
  /** One for each field, in their order. */
  answers: Answer[];
  onChange: (answers: Answer[]) => void;
}

/** The controls of a form that a connector has described. */
export function FormFields({ fields, answers, onChange }: Props) {
  return fields.map((field, index) => (
    <Control
      key={field.name}
      field={field}
      answer={answers[index]!}
      onChange={(answer) => onChange(answers.with(index, answer))}
    />
  ));
}

interface ControlProps {
  field: FormField;
  answer: Answer;
  onChange: (answer: Answer) => void;
}

function Control({ field: { name, title, description, is_required, input }, answer, onChange }: ControlProps) {
  const { t } = useTranslation();
  const label = is_required && input.kind !== "switch" ? t("form.required", { label: title || name }) : title || name;
  const typed = { label, hint: description || undefined, required: is_required, value: String(answer), onChange };
  if (input.kind === "text") return <Field {...typed} />;
  if (input.kind === "number") {
    const { is_whole, least, most } = input;
    // Steps are counted from the least value, so it must be whole too.
    const min = least === null ? undefined : is_whole ? Math.ceil(least) : least;
    return <Field {...typed} type="number" step={is_whole ? 1 : "any"} min={min} max={most ?? undefined} />;
  }
  const words = (
    <div className="min-w-0 grow wrap-anywhere">
      <p className="text-sm font-medium">{label}</p>
      {description && <p className="text-xs text-muted">{description}</p>}
    </div>
  );
  if (input.kind === "switch") {
    return (
      <div className="flex items-center gap-4">
        {words}
        <Toggle label={label} on={answer === true} onChange={onChange} />
      </div>
    );
  }
  const choice = { label, options: input.options, chosen: answer as string[], onChange };
  return (
    <div className="space-y-1.5">
      {words}
      {input.takes_several ? <Checklist {...choice} /> : <OneChoice {...choice} optional={!is_required} />}
    </div>
  );
}
