import { Check } from "lucide-react";
import { Checkbox } from "radix-ui";

interface Props {
  label: string;
  options: [value: string, label: string][];
  chosen: string[];
  onChange: (chosen: string[]) => void;
}

/** Any number of choices out of a list. */
export function Checklist({ label, options, chosen, onChange }: Props) {
  // In a form, Radix adds unseen inputs, which in Arabic would stick out at the side.
  return (
    <div role="group" aria-label={label} className="relative -mx-2.5 grid overflow-hidden sm:grid-cols-2">
      {options.map(([value, words]) => (
        <Checkbox.Root
          key={value}
          checked={chosen.includes(value)}
          onCheckedChange={(on) => onChange(on ? [...chosen, value] : chosen.filter((other) => other !== value))}
          className="list-row group"
        >
          <span className="grid size-4 shrink-0 place-items-center rounded border border-muted text-on-accent group-aria-checked:border-accent group-aria-checked:bg-accent">
            <Checkbox.Indicator asChild>
              <Check className="size-3 stroke-3" />
            </Checkbox.Indicator>
          </span>
          <bdi className="min-w-0 wrap-anywhere">{words}</bdi>
        </Checkbox.Root>
      ))}
    </div>
  );
}
