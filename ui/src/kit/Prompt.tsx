import type { ReactNode } from "react";
import { Overlay } from "./Overlay";

interface Props {
  title: string;
  wide?: boolean;
  onClose: () => void;
  children: ReactNode;
}

/** A small dialog that asks one thing. */
export function Prompt({ title, wide, onClose, children }: Props) {
  return (
    <Overlay label={title} place="center" className={wide ? "max-w-xl" : "max-w-md"} onClose={onClose}>
      <div className="space-y-4 overflow-y-auto p-5">
        <h2 className="text-read font-semibold wrap-anywhere">{title}</h2>
        {children}
      </div>
    </Overlay>
  );
}
