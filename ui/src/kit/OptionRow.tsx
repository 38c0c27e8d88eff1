import type { ReactNode } from "react";

/** One row of a card of options: its name and meaning, and its control at the end. */
export function OptionRow({ label, hint, children }: { label: string; hint: ReactNode; children: ReactNode }) {
  return (
    <div className="flex items-center gap-4 px-3.5 py-3">
      <div className="min-w-0 grow">
        <p className="font-medium">{label}</p>
        <p className="text-sm wrap-anywhere text-muted">{hint}</p>
      </div>
      {children}
    </div>
  );
}
