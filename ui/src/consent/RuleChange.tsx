import { useTranslation } from "react-i18next";
import type { DiffLine } from "../api/bindings";
import { Diff } from "../files/Diff";
import { LengthWarning } from "../kit/Exact";
import { revealHidden } from "../text/hidden";

/** Each line of `diff` begins with +, - or a space. With no `source`, it is the policy's. */
export function RuleChange({ source, diff }: { source: string; diff: string }) {
  const { t } = useTranslation();
  const label = t(source ? "consent.rulesChange" : "consent.policyChange");
  return (
    <div role="group" aria-label={label} tabIndex={0} className="space-y-1 rounded-lg text-ink">
      <p className="caption">{label}</p>
      <LengthWarning text={diff} />
      <Diff unnumbered hunks={[{ lines: diff.split("\n").map(toLine) }]} />
    </div>
  );
}

const toLine = (line: string, index: number): DiffLine => ({
  old: line.startsWith("+") ? null : index,
  new: line.startsWith("-") ? null : index,
  text: revealHidden(line.slice(1)),
});
