import clsx from "clsx";
import { Dialog } from "radix-ui";
import { useState, type ReactNode } from "react";
import { isComposing } from "../text/ime";

const PLACES = {
  center: "floating inset-x-3 top-1/2 mx-auto max-h-[calc(100%-1.5rem)] -translate-y-1/2",
  top: "floating inset-x-3 top-[14%] mx-auto max-h-[72%]",
  start: "inset-y-0 start-0 z-50 animate-appear shadow-float outline-none",
  end: "inset-y-0 end-0 z-50 animate-appear shadow-float outline-none",
};

/** An input method, and a search box with words in it, have the first claim to Escape. */
function keepOpenIfClaimed(event: KeyboardEvent) {
  const { target } = event;
  const clears = target instanceof HTMLInputElement && target.role === "searchbox" && target.value !== "";
  if (clears || isComposing(event)) event.preventDefault();
}

interface Props {
  label: string;
  place: keyof typeof PLACES;
  className: string;
  onClose: () => void;
  /** The focus begins on the dialog itself, and not on a control that a stray key could press. */
  wary?: boolean;
  children: ReactNode;
}

/** A dialog or a drawer, open for as long as it is rendered. */
export function Overlay({ label, place, className, onClose, wary, children }: Props) {
  // Radix gives the focus back only to a trigger of its own, and these also open by shortcut.
  const [opener] = useState(() => document.activeElement);
  const returnFocus = () => {
    if (document.activeElement === document.body && opener instanceof HTMLElement) opener.focus();
  };
  const focusFrame = (event: Event) => {
    event.preventDefault();
    (event.target as HTMLElement).focus();
  };
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className="fixed inset-0 z-50 animate-appear bg-scrim" />
        <Dialog.Content
          aria-describedby={undefined}
          onEscapeKeyDown={keepOpenIfClaimed}
          onOpenAutoFocus={wary ? focusFrame : undefined}
          onCloseAutoFocus={returnFocus}
          className={clsx("fixed flex flex-col overflow-hidden", PLACES[place], className)}
        >
          <Dialog.Title hidden>{label}</Dialog.Title>
          {children}
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
