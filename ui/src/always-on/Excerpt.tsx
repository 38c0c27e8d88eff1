import clsx from "clsx";
import { directionOf } from "../text/direction";

/** The start of someone's words, as plain text in their own direction. It may stand in a button. */
export function Excerpt({ text, className }: { text: string; className?: string }) {
  return (
    <bdi dir={directionOf(text)} className={clsx("line-clamp-2 w-fit max-w-full text-start wrap-anywhere", className)}>
      {text}
    </bdi>
  );
}
