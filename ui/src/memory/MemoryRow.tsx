import { Ellipsis, Pencil, Trash2 } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { MemoryEntry } from "../api/bindings";
import { Button } from "../kit/Button";
import { IconButton } from "../kit/IconButton";
import { Menu, type Action } from "../kit/Menu";
import { Notice } from "../kit/Notice";
import { PlainText } from "../kit/PlainText";
import { toastProblem } from "../kit/toastProblem";
import { ForgetDialog } from "./ForgetDialog";
import { MemoryForm } from "./MemoryForm";
import { Provenance } from "./Provenance";
import { useMemoryChange } from "./useMemories";

/** How many characters of an entry name its menu. */
const NAMED_BY = 40;

export function MemoryRow({ entry }: { entry: MemoryEntry }) {
  const { t } = useTranslation();
  const { id, text, is_withheld } = entry.memory;
  const [doing, setDoing] = useState<"editing" | "deleting" | null>(null);
  const change = useMemoryChange();
  const done = () => setDoing(null);
  if (doing === "editing") {
    return (
      <li className="p-3.5">
        <MemoryForm id={id} text={text} onDone={done} />
      </li>
    );
  }
  const actions: Action[] = [
    { label: t("agents.edit"), icon: Pencil, run: () => setDoing("editing") },
    { label: t("rooms.delete"), icon: Trash2, danger: true, run: () => setDoing("deleting") },
  ];
  const title = [...text].slice(0, NAMED_BY).join("");
  const release = (
    <Button
      small
      busy={change.isPending}
      onClick={() => change.mutate((api) => api.saveMemory(id, text), { onError: toastProblem })}
    >
      {t("memory.release")}
    </Button>
  );
  return (
    <li className="space-y-2.5 px-3.5 py-3">
      <div className="flex items-start gap-2">
        <div className="min-w-0 grow space-y-1">
          <div className="w-fit">
            <PlainText text={text} />
          </div>
          <Provenance entry={entry} />
        </div>
        <Menu
          trigger={<IconButton icon={Ellipsis} label={t("rooms.actionsFor", { title })} className="-me-1.5 -mt-1" />}
          actions={actions}
        />
      </div>
      {is_withheld && (
        <Notice tone="info" action={release}>
          {t("memory.withheldHint")}
        </Notice>
      )}
      {doing === "deleting" && <ForgetDialog memory={entry.memory} onClose={done} />}
    </li>
  );
}
