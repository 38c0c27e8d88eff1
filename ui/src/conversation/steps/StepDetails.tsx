import { useQuery } from "@tanstack/react-query";
import { useTranslation } from "react-i18next";
import { useBackend } from "../../api/backend";
import type { ToolResult } from "../../api/bindings";
import { StoredPicture } from "../../files/StoredPicture";
import { Button } from "../../kit/Button";
import { ProblemNotice } from "../../kit/Notice";
import { showFile } from "../../shell/navigation";
import type { Step } from "../rows";
import { CallArguments } from "./CallArguments";
import { Verbatim } from "./Verbatim";

export function StepDetails({ step: { call, result } }: { step: Step }) {
  return (
    <>
      <CallArguments call={call} />
      {result && <Result result={result} />}
    </>
  );
}

function Result({ result: { text, pictures, spilled, detail } }: { result: ToolResult }) {
  const { t } = useTranslation();
  const { api } = useBackend();
  const whole = useQuery({ queryKey: ["spilled", spilled], queryFn: () => api.spilledText(spilled!), enabled: false });
  const path = detail?.kind === "read" ? detail.path : detail?.kind === "changed" ? detail.change.path : null;
  return (
    <>
      <Verbatim label={t("step.result")} text={whole.data ?? text} />
      {pictures.map((picture) => (
        <StoredPicture key={picture.blob} picture={picture} className="max-h-60 self-start rounded-lg border" />
      ))}
      <ProblemNotice error={whole.error} />
      <div className="flex gap-2 empty:hidden">
        {path && (
          <Button small onClick={() => showFile(path)}>
            {t("step.showFile")}
          </Button>
        )}
        {spilled && !whole.data && (
          <Button small busy={whole.isFetching} onClick={() => void whole.refetch()}>
            {t("step.showAll")}
          </Button>
        )}
      </div>
    </>
  );
}
