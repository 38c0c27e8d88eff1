import clsx from "clsx";
import { ListOrdered } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { RunReport } from "../api/bindings";
import { Fold } from "../conversation/parts/Fold";
import { Sentence } from "../conversation/parts/Sentence";
import { describeOperation } from "../conversation/steps/describeStep";
import { keyOf, memberName } from "../team/members";
import { describeUsage, tokensOf } from "../usage/figures";

/** What a run cost, which opens to the journal's list of what it did. */
export function WhatRan({ id, report: { operations, steps, usage } }: { id: string; report: RunReport }) {
  const { t } = useTranslation();
  if (steps === 0 && operations.length === 0) return null;
  const { tokens, cached, cost } = describeUsage(usage);
  const byTeam = operations.some(({ member }) => member !== "commander");
  const summary = (
    <span className="truncate">
      {t("run.steps", { count: steps })}
      {tokensOf(usage) > 0 && ` · ${tokens}`}
      {cached && <span className="max-sm:hidden"> · {cached}</span>} · {cost}
    </span>
  );
  return (
    <div className="px-3.5 py-0.5 [&>button]:gap-3 [&>button]:text-xs">
      <Fold id={id} icon={<ListOrdered />} summary={summary}>
        <p className="text-xs text-muted">{t("usage.split", { ...usage })}</p>
        {operations.length === 0 ? (
          <p>{t("run.nothingRan")}</p>
        ) : (
          <div role="group" aria-label={t("run.whatRan")} tabIndex={0} className="max-h-56 space-y-1 overflow-y-auto">
            {operations.map((operation) => (
              <p
                key={`${keyOf(operation.member)} ${operation.call}`}
                className={clsx("flex items-baseline gap-x-2 text-muted", byTeam && "max-sm:flex-wrap")}
              >
                {byTeam && (
                  <span className="w-22 shrink-0 max-sm:basis-full">
                    <bdi className="name text-xs">{memberName(operation.member)}</bdi>
                  </span>
                )}
                <span className="flex min-w-0 overflow-hidden whitespace-pre">
                  <Sentence text={describeOperation(operation)} />
                </span>
                {operation.state !== "done" && operation.state !== "pending" && (
                  <span className="shrink-0 text-xs text-warn">{t(`step.status.${operation.state}`)}</span>
                )}
              </p>
            ))}
          </div>
        )}
      </Fold>
    </div>
  );
}
