import { Switch } from "radix-ui";

interface Props {
  label: string;
  on: boolean;
  onChange: (on: boolean) => void;
}

export function Toggle({ label, on, onChange }: Props) {
  return (
    <Switch.Root
      aria-label={label}
      checked={on}
      onCheckedChange={onChange}
      className="flex h-5.5 w-9.5 shrink-0 rounded-full bg-edge p-0.5 aria-checked:justify-end aria-checked:bg-accent"
    >
      <Switch.Thumb className="size-4.5 rounded-full bg-raised shadow-card" />
    </Switch.Root>
  );
}
