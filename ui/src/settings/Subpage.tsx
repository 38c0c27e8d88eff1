import { useEffect, useRef, type ReactNode } from "react";
import { BackButton } from "../kit/BackButton";

interface Props {
  title: string;
  badges?: ReactNode;
  /** Shown at the end of the title's line. */
  action?: ReactNode;
  /** Absent for a form, which has its own Cancel. */
  onBack?: () => void;
  children: ReactNode;
}

/** Takes the place of a section's list, to show or edit one thing. */
export function Subpage({ title, badges, action, onBack, children }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  // The control that led here has left the page, and may have been far down it.
  useEffect(() => {
    const panel = heading.current?.closest<HTMLElement>("[role=tabpanel]");
    const beginAt = (element: HTMLElement | null | undefined) => {
      if (panel) panel.scrollTop = 0;
      element?.focus();
    };
    beginAt(heading.current);
    return () => beginAt(panel);
  }, []);
  return (
    <div className="space-y-4 border-t pt-3">
      <div>
        {onBack && <BackButton onClick={onBack} />}
        <div className="flex min-h-8 items-center gap-2">
          <div className="flex min-w-0 grow flex-wrap items-baseline gap-x-2">
            <h4 ref={heading} tabIndex={-1} className="min-w-0 text-read font-semibold wrap-anywhere outline-none">
              <bdi>{title}</bdi>
            </h4>
            {badges}
          </div>
          {action}
        </div>
      </div>
      {children}
    </div>
  );
}
