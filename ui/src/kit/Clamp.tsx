import clsx from "clsx";
import { useEffect, useRef, useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";

interface Props {
  open: boolean;
  onToggle: () => void;
  /** Sets the height at which it is cut. */
  className: string;
  children: ReactNode;
}

/** Shows the start of something long, with a button for the rest. Something short gets no button. */
export function Clamp({ open, onToggle, className, children }: Props) {
  const { t } = useTranslation();
  const frame = useRef<HTMLDivElement>(null);
  const [long, setLong] = useState(false);
  useEffect(() => {
    const element = frame.current!;
    const resizes = new ResizeObserver(() => setLong(element.scrollHeight > element.clientHeight + 1));
    resizes.observe(element);
    resizes.observe(element.firstElementChild!);
    return () => resizes.disconnect();
  }, []);
  return (
    <div>
      <div ref={frame} className={clsx(!open && ["overflow-hidden", className, long && "mask-b-from-60%"])}>
        <div>{children}</div>
      </div>
      {(open || long) && (
        <button
          type="button"
          aria-expanded={open}
          onClick={onToggle}
          className="-mx-1.5 mt-1 h-6 rounded-md px-1.5 text-xs font-medium text-accent hover:bg-hover"
        >
          {t(open ? "common.showLess" : "common.showMore")}
        </button>
      )}
    </div>
  );
}
