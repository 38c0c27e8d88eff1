import { useTranslation } from "react-i18next";
import { useBackend } from "../api/backend";
import { Button } from "../kit/Button";
import { Field } from "../kit/Field";
import type { TextInputProps } from "../kit/TextInput";
import { toastProblem } from "../kit/toastProblem";

type Props<T> = Omit<TextInputProps, "value" | "onChange"> & {
  label: string;
  hint?: string;
  value: T;
  onChange: (value: T) => void;
};

/** An address or a name that is absent while it is empty. */
export function OptionalField({ value, onChange, ...rest }: Props<string | null>) {
  return <Field dir="ltr" {...rest} value={value ?? ""} onChange={(typed) => onChange(typed.trim() ? typed : null)} />;
}

export function NumberField({ value, onChange, ...rest }: Props<number | null>) {
  return (
    <Field
      type="number"
      min={0}
      className="block max-w-40 tabular-nums"
      {...rest}
      value={String(value ?? "")}
      onChange={(typed) => onChange(typed ? Number(typed) : null)}
    />
  );
}

/** On the 24-hour clock. */
export function TimeField(props: Props<string>) {
  return (
    <Field
      required
      dir="ltr"
      pattern="([01]?\d|2[0-3]):[0-5]\d"
      placeholder="08:30"
      className="tabular-nums"
      {...props}
    />
  );
}

export function FolderField({ hint, ...field }: Props<string | null>) {
  const { t } = useTranslation();
  const { host } = useBackend();
  const pick = () => void host.pickFolder().then((path) => path && field.onChange(path), toastProblem);
  return (
    <div className="space-y-1.5">
      <div className="flex items-end gap-2">
        <OptionalField {...field} />
        <Button aria-label={`${t("common.choose")}: ${field.label}`} onClick={pick}>
          {t("common.choose")}
        </Button>
      </div>
      {hint && <p className="text-xs text-muted">{hint}</p>}
    </div>
  );
}
