import { Laptop } from "lucide-react";

export function MachineTag({ name }: { name: string }) {
  return (
    <span className="flex max-w-32 shrink-0 items-center gap-1 rounded bg-chosen px-1.5 text-xs font-medium text-soft">
      <Laptop className="size-3" />
      <bdi className="name">{name}</bdi>
    </span>
  );
}
