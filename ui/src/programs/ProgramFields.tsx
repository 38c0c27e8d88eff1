import { useTranslation } from "react-i18next";
import type { NamedSecret } from "../api/bindings";
import { Field } from "../kit/Field";
import { SecretFields } from "./SecretFields";

interface Program {
  command: string;
  variables: NamedSecret[];
}

interface Props {
  program: Program;
  example: string;
  /** No variable may be left empty. */
  needsValues?: boolean;
  onChange: (part: Partial<Program>) => void;
}

/** How another program is started: a local connector, or a guest. */
export function ProgramFields({ program: { command, variables }, example, needsValues, onChange }: Props) {
  const { t } = useTranslation();
  return (
    <>
      <Field
        label={t("program.command")}
        hint={t("program.commandHint")}
        dir="ltr"
        required
        placeholder={example}
        className="font-mono text-sm"
        value={command}
        onChange={(command) => onChange({ command })}
      />
      <SecretFields
        kind="variables"
        secrets={variables}
        needed={needsValues}
        onChange={(variables) => onChange({ variables })}
      />
    </>
  );
}
