import { useTranslation } from "react-i18next";
import type { Library, LibraryWork } from "../api/bindings";
import { formatBytes, formatNumber } from "../i18n/format";
import { describeProblem } from "../i18n/problems";
import { Button } from "../kit/Button";
import { Notice } from "../kit/Notice";
import { ProgressBar } from "../kit/ProgressBar";
import { Spinner } from "../kit/Spinner";
import { toastProblem } from "../kit/toastProblem";
import { RebuildButton } from "./RebuildButton";
import { useLibraryChange } from "./useLibrary";

/** What the library is doing, or why it stopped short. Nothing while it rests. */
export function LibraryStatus({ library: { work, problem } }: { library: Library }) {
  const { t } = useTranslation();
  const retry = useLibraryChange((api) => api.reindexLibrary(false));
  if (work) return <Work work={work} />;
  if (!problem) return null;
  const cures = (
    <div className="flex gap-2">
      {problem.kind === "index" && <RebuildButton />}
      <Button small busy={retry.isPending} onClick={() => retry.mutate(undefined, { onError: toastProblem })}>
        {t("common.retry")}
      </Button>
    </div>
  );
  return (
    <Notice tone={problem.kind === "index" ? "bad" : "warn"} action={cures}>
      {describeProblem(problem)}
    </Notice>
  );
}

function Work({ work: { stage, done, total } }: { work: LibraryWork }) {
  const { t, i18n } = useTranslation();
  const label = t(`library.stage.${stage}`);
  const format = (amount: number) =>
    stage === "downloading" ? formatBytes(amount, i18n.language) : formatNumber(amount, i18n.language, {});
  return (
    <div className="space-y-2 rounded-xl bg-sunken px-3.5 py-3 text-sm">
      <div className="flex flex-wrap items-center justify-between gap-x-4">
        <p role="status" className="flex items-center gap-2 font-medium">
          <Spinner />
          {label}
        </p>
        {total > 0 && (
          <p className="text-muted tabular-nums">
            {t("library.progress", { done: format(done), total: format(total) })}
          </p>
        )}
      </div>
      <ProgressBar label={label} done={done} total={total} />
      {stage !== "reading" && <p className="text-xs text-muted">{t("library.meanwhile")}</p>}
    </div>
  );
}
