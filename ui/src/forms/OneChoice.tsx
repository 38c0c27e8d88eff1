import { RadioGroup } from "radix-ui";
import { useTranslation } from "react-i18next";

interface Props {
  label: string;
  options: [value: string, label: string][];
  /** Empty, or one value. */
  chosen: string[];
  optional: boolean;
  onChange: (chosen: string[]) => void;
}

export function OneChoice({ label, options, chosen, optional, onChange }: Props) {
  const { t } = useTranslation();
  // Options go by their place, since any text, even none, may be a value.
  const place = options.findIndex(([value]) => value === chosen[0]);
  const labels = [...options.map(([, words]) => words), ...(optional ? [t("form.noAnswer")] : [])];
  return (
    <RadioGroup.Root
      aria-label={label}
      value={String(place < 0 ? options.length : place)}
      onValueChange={(picked) => onChange(options[Number(picked)]?.slice(0, 1) ?? [])}
      className="relative -mx-2.5 grid overflow-hidden sm:grid-cols-2"
    >
      {labels.map((words, index) => (
        <RadioGroup.Item key={index} value={String(index)} className="list-row group">
          <span className="size-4 shrink-0 rounded-full border border-muted group-aria-checked:border-5 group-aria-checked:border-accent" />
          <bdi className="min-w-0 wrap-anywhere">{words}</bdi>
        </RadioGroup.Item>
      ))}
    </RadioGroup.Root>
  );
}
