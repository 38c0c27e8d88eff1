import clsx from "clsx";

interface Props {
  label: string;
  done: number;
  /** 0 while it is not known. */
  total: number;
  paused?: boolean;
}

export function ProgressBar({ label, done, total, paused }: Props) {
  const reached = Math.min(done, total);
  return (
    <div
      role="progressbar"
      aria-label={label}
      aria-valuemax={total || undefined}
      aria-valuenow={total ? reached : undefined}
      className="h-1.5 overflow-hidden rounded-full bg-chosen"
    >
      <div
        style={{ width: `${total && (100 * reached) / total}%` }}
        className={clsx("h-full rounded-full transition-[width]", paused ? "bg-muted" : "bg-accent")}
      />
    </div>
  );
}
