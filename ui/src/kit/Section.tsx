import type { ReactNode } from "react";

interface Props {
  title: ReactNode;
  hint?: string;
  action?: ReactNode;
  children?: ReactNode;
}

/** A titled part of a page. */
export function Section({ title, hint, action, children }: Props) {
  return (
    <section className="space-y-2.5">
      <div className="flex items-center gap-4">
        <div className="min-w-0 grow">
          <h2 className="text-read font-semibold">{title}</h2>
          {hint && <p className="text-sm wrap-anywhere text-muted">{hint}</p>}
        </div>
        {action}
      </div>
      {children}
    </section>
  );
}
