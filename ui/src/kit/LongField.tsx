import clsx from "clsx";
import { useId, type ComponentProps } from "react";
import { directionOf } from "../text/direction";

interface Props extends Omit<ComponentProps<"textarea">, "onChange" | "value"> {
  label: string;
  hint: string;
  value: string;
  onChange: (value: string) => void;
}

/** A field of several lines. */
export function LongField({ label, hint, value, onChange, className, ...rest }: Props) {
  const id = useId();
  return (
    <div className="space-y-1.5">
      <label htmlFor={id} className="block text-sm font-medium">
        {label}
      </label>
      <textarea
        id={id}
        aria-describedby={`${id}-hint`}
        value={value}
        dir={directionOf(value)}
        onChange={(event) => onChange(event.target.value)}
        className={clsx("block w-full rounded-lg border border-edge bg-raised px-3 py-2 -outline-offset-1", className)}
        {...rest}
      />
      <p id={`${id}-hint`} className="text-xs text-muted">
        {hint}
      </p>
    </div>
  );
}
