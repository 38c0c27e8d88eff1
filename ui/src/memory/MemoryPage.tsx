import { Download } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { toast } from "sonner";
import { useBackend } from "../api/backend";
import { Button } from "../kit/Button";
import { SearchBox } from "../kit/SearchBox";
import { Loaded } from "../kit/states";
import { toastProblem } from "../kit/toastProblem";
import { useDebounced } from "../kit/useDebounced";
import { TopBar } from "../shell/TopBar";
import { baseName } from "../text/paths";
import { MemoryGroups } from "./MemoryGroups";
import { MemorySwitches } from "./MemorySwitches";
import { useMemories } from "./useMemories";

export function MemoryPage() {
  const { t } = useTranslation();
  const { api, host } = useBackend();
  const [typed, setTyped] = useState("");
  const query = useDebounced(typed.trim(), 200);
  const hasEntries = Boolean(useMemories("").data?.length);
  const found = useMemories(query);

  async function exportAll() {
    const path = await host.pickSavePath(`${t("memory.title")}.md`);
    if (!path) return;
    await api.exportMemory(path);
    toast.success(t("rooms.exported", { name: baseName(path) }));
  }

  return (
    <main className="flex min-w-0 flex-1 flex-col">
      <TopBar>
        <h1 className="grow px-1.5 font-semibold">{t("memory.title")}</h1>
        {hasEntries && (
          <Button small icon={Download} onClick={() => void exportAll().catch(toastProblem)}>
            {t("memory.export")}
          </Button>
        )}
      </TopBar>
      <div className="overflow-y-auto">
        <div className="column space-y-6 py-6">
          <MemorySwitches />
          {(hasEntries || typed) && (
            <SearchBox label={t("memory.search")} value={typed} onChange={setTyped} busy={found.isPlaceholderData} />
          )}
          <Loaded query={found}>{(entries) => <MemoryGroups entries={entries} query={query} />}</Loaded>
        </div>
      </div>
    </main>
  );
}
