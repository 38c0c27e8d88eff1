import clsx from "clsx";
import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import { useUnfolded } from "../roomContext";

interface Props {
  id: string;
  icon: ReactNode;
  summary: ReactNode;
  /** Stays in sight when the summary is too long for its line. */
  aside?: ReactNode;
  children: ReactNode;
}

/** One quiet line that opens to its details. */
export function Fold({ id, icon, summary, aside, children }: Props) {
  const [open, toggle] = useUnfolded(id);
  return (
    <>
      <button
        type="button"
        aria-expanded={open}
        onClick={toggle}
        className="group -mx-1.5 flex h-7 max-w-full items-center gap-2 rounded-md px-1.5 text-sm text-muted -outline-offset-2 hover:bg-hover [&>svg]:size-3.5"
      >
        {icon}
        <span className="flex min-w-0 overflow-hidden whitespace-pre">{summary}</span>
        {aside && <span className="shrink-0 text-xs">{aside}</span>}
        <ChevronDown
          className={clsx(open ? "rotate-180" : "opacity-0 group-hover:opacity-100 group-focus-visible:opacity-100")}
        />
      </button>
      {open && <div className="ms-1.5 flex flex-col gap-3 border-s ps-4 pt-1 pb-3 text-sm text-soft">{children}</div>}
    </>
  );
}
