import { FolderInput, Plus } from "lucide-react";
import { useTranslation } from "react-i18next";
import { toast } from "sonner";
import { useBackend } from "../api/backend";
import { Button } from "../kit/Button";
import { toastProblem } from "../kit/toastProblem";
import { baseName } from "../text/paths";
import { useSkillsChange } from "./useSkills";
import { setQuery, setView, showSkills } from "./view";

export function AddSkill() {
  const { t } = useTranslation();
  const { host } = useBackend();
  const change = useSkillsChange();

  async function importFolder() {
    const path = await host.pickFolder();
    if (!path) return;
    await change.mutateAsync((api) => api.importSkill(path));
    setQuery("");
    showSkills();
    toast.success(t("skills.imported", { name: baseName(path) }));
  }

  return (
    <div className="flex gap-2">
      <Button small icon={FolderInput} busy={change.isPending} onClick={() => void importFolder().catch(toastProblem)}>
        {t("skills.import")}
      </Button>
      <Button small icon={Plus} onClick={() => setView({ kind: "new", name: "", description: "", instructions: "" })}>
        {t("skills.new")}
      </Button>
    </div>
  );
}
