import { useTranslation } from "react-i18next";
import type { Memory } from "../api/bindings";
import { Button } from "../kit/Button";
import { ProblemNotice } from "../kit/Notice";
import { PlainText } from "../kit/PlainText";
import { Prompt } from "../kit/Prompt";
import { useMemoryChange } from "./useMemories";

export function ForgetDialog({ memory: { id, text }, onClose }: { memory: Memory; onClose: () => void }) {
  const { t } = useTranslation();
  const change = useMemoryChange();
  return (
    <Prompt title={t("memory.forget.title")} onClose={onClose}>
      <blockquote className="rounded-xl bg-sunken px-3.5 py-2.5">
        <PlainText text={text} />
      </blockquote>
      <p className="text-soft">{t("memory.forget.warning")}</p>
      <ProblemNotice error={change.error} />
      <div className="flex justify-end gap-2">
        <Button onClick={onClose}>{t("common.cancel")}</Button>
        <Button tone="danger" busy={change.isPending} onClick={() => change.mutate((api) => api.deleteMemory(id))}>
          {t("memory.forget.confirm")}
        </Button>
      </div>
    </Prompt>
  );
}
