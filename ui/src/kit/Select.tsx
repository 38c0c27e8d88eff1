import { ChevronDown } from "lucide-react";
import { useId } from "react";

interface Props<T> {
  label: string;
  /** The label is for screen readers alone. */
  unlabelled?: boolean;
  value: T;
  options: [value: T, label: string][];
  onChange: (value: T) => void;
}

/** One choice out of many. */
export function Select<T extends string>({ label, unlabelled, value, options, onChange }: Props<T>) {
  const id = useId();
  return (
    <div className="min-w-0 grow space-y-1.5">
      <label htmlFor={id} className={unlabelled ? "sr-only" : "block text-sm font-medium"}>
        {label}
      </label>
      <div className="relative">
        <select
          id={id}
          value={value}
          onChange={(event) => onChange(event.target.value as T)}
          className="h-9 w-full appearance-none truncate rounded-lg border border-edge bg-raised ps-3 pe-8 -outline-offset-1"
        >
          {options.map(([option, words]) => (
            <option key={option} value={option}>
              {words}
            </option>
          ))}
        </select>
        <ChevronDown className="pointer-events-none absolute end-2.5 top-2.5 text-muted" />
      </div>
    </div>
  );
}
