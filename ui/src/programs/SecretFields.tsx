import { Eye, EyeOff, Plus, X } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { NamedSecret } from "../api/bindings";
import { Button } from "../kit/Button";
import { IconButton } from "../kit/IconButton";
import { TextInput } from "../kit/TextInput";

const EXAMPLES = { variables: "API_KEY", headers: "Authorization" };

interface Props {
  kind: keyof typeof EXAMPLES;
  secrets: NamedSecret[];
  /** No value may be left empty. */
  needed?: boolean;
  onChange: (secrets: NamedSecret[]) => void;
}

/** Names with secret values. A stored value is never read back, and stays unless another is typed. */
export function SecretFields({ kind, secrets, needed, onChange }: Props) {
  const { t } = useTranslation();
  const [stored, setStored] = useState(() => secrets.map(({ value }) => value === null));
  const [revealed, setRevealed] = useState(false);

  function remove(index: number) {
    setStored(stored.toSpliced(index, 1));
    onChange(secrets.toSpliced(index, 1));
  }

  return (
    <div role="group" aria-label={t(`program.${kind}.title`)} className="space-y-2">
      <div className="flex items-center gap-1">
        <div className="min-w-0 grow">
          <p className="text-sm font-medium">{t(`program.${kind}.title`)}</p>
          <p className="text-xs text-muted">{t("program.secretsHint")}</p>
        </div>
        {secrets.some(({ value }) => value) && (
          <IconButton
            icon={revealed ? EyeOff : Eye}
            label={t("program.reveal")}
            aria-pressed={revealed}
            onClick={() => setRevealed(!revealed)}
          />
        )}
        <Button
          small
          icon={Plus}
          aria-label={t(`program.${kind}.add`)}
          onClick={() => onChange([...secrets, { name: "", value: "" }])}
        >
          {t("common.add")}
        </Button>
      </div>
      {secrets.map(({ name, value }, index) => (
        <div key={index} className="flex items-center gap-1.5">
          <TextInput
            aria-label={t(`program.${kind}.name`)}
            dir="ltr"
            required
            // The stored value is found by this name.
            readOnly={stored[index]}
            placeholder={EXAMPLES[kind]}
            className="font-mono text-sm read-only:bg-sunken"
            value={name}
            onChange={(name) => onChange(secrets.with(index, { name, value }))}
          />
          <TextInput
            aria-label={t("program.valueOf", { name })}
            type={revealed ? "text" : "password"}
            dir={value ? "ltr" : undefined}
            required={needed && !stored[index]}
            placeholder={t(stored[index] ? "program.stored" : "program.value")}
            className="text-ellipsis"
            value={value ?? ""}
            onChange={(typed) => onChange(secrets.with(index, { name, value: typed || (stored[index] ? null : "") }))}
          />
          <IconButton icon={X} label={t("composer.remove", { name })} onClick={() => remove(index)} />
        </div>
      ))}
    </div>
  );
}
