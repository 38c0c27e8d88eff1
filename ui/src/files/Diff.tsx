import clsx from "clsx";
import type { DiffLine, Hunk } from "../api/bindings";
import { directionOf } from "../text/direction";

const KINDS = {
  added: { Text: "ins", sign: "+", wash: "bg-good-wash", color: "text-good" },
  removed: { Text: "del", sign: "−", wash: "bg-bad-wash", color: "text-bad" },
  same: { Text: "span", sign: "", wash: "text-soft", color: "text-muted" },
} as const;

export function Diff({ hunks, unnumbered }: { hunks: Hunk[]; unnumbered?: boolean }) {
  // The line numbers go on the side from which the file is read.
  const direction = directionOf(hunks[0]?.lines.map(({ text }) => text).join(" ") ?? "") ?? "ltr";
  return (
    <div dir={direction} className="space-y-2.5 text-start text-sm">
      {hunks.map(({ lines }, index) => (
        <div key={index} className="overflow-hidden rounded-lg border bg-raised py-1">
          {lines.map((line) => (
            <Line key={`${line.old}:${line.new}`} line={line} unnumbered={unnumbered} />
          ))}
        </div>
      ))}
    </div>
  );
}

function Line({ line, unnumbered }: { line: DiffLine; unnumbered?: boolean }) {
  const { Text, sign, wash, color } = KINDS[line.old === null ? "added" : line.new === null ? "removed" : "same"];
  return (
    <div className={clsx("flex items-baseline py-0.5 pe-3", wash)}>
      {!unnumbered && (
        <span className={clsx("min-w-8 shrink-0 text-end text-xs tabular-nums select-none", color)}>
          {line.new ?? line.old}
        </span>
      )}
      <span className={clsx("w-6 shrink-0 text-center select-none", color)}>{sign}</span>
      <Text dir={directionOf(line.text)} className="min-w-0 flex-1 wrap-anywhere whitespace-pre-wrap no-underline">
        {line.text}
      </Text>
    </div>
  );
}
