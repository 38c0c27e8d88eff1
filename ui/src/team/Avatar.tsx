import clsx from "clsx";
import { ChartLine, ClipboardCheck, GraduationCap, Hammer, PenLine, Telescope, type LucideIcon } from "lucide-react";
import type { Member } from "../api/bindings";
import { Logo } from "../kit/Logo";
import { agentOf, isBundled, type BundledName } from "./members";

const TINTS = {
  blue: "bg-blue-wash text-blue",
  amber: "bg-warn-wash text-warn",
  violet: "bg-violet-wash text-keyword",
  rose: "bg-rose-wash text-rose",
  olive: "bg-olive-wash text-olive",
};

const LOOKS: Record<BundledName, { icon: LucideIcon; tint: string }> = {
  researcher: { icon: Telescope, tint: TINTS.olive },
  analyst: { icon: ChartLine, tint: TINTS.blue },
  writer: { icon: PenLine, tint: TINTS.rose },
  reviewer: { icon: ClipboardCheck, tint: TINTS.amber },
  tutor: { icon: GraduationCap, tint: TINTS.violet },
};

function tintOf(name: string) {
  const tints = Object.values(TINTS);
  return tints[[...name].reduce((sum, letter) => sum + letter.codePointAt(0)!, 0) % tints.length];
}

/** A member's mark. It goes beside a name, so a screen reader passes over it. */
export function Avatar({ member, large, className }: { member: Member; large?: boolean; className?: string }) {
  const agent = agentOf(member);
  const frame = clsx("grid shrink-0 place-items-center rounded-full", large ? "size-8" : "size-5.5", className);
  const mark = large ? "size-4" : "size-3.25";
  if (typeof member === "string") {
    return (
      <span aria-hidden className={clsx(frame, "bg-accent-wash")}>
        <Logo className={mark} />
      </span>
    );
  }
  if (agent !== null && !isBundled(agent)) {
    return (
      <span
        aria-hidden
        data-initial={[...agent][0]?.toUpperCase()}
        className={clsx(
          frame,
          tintOf(agent),
          large ? "text-base" : "text-[0.6875rem]",
          "leading-none font-semibold before:content-[attr(data-initial)]",
        )}
      />
    );
  }
  const { icon: Icon, tint } = agent === null ? { icon: Hammer, tint: "bg-chosen text-soft" } : LOOKS[agent];
  return (
    <span aria-hidden className={clsx(frame, tint)}>
      <Icon className={mark} />
    </span>
  );
}
