import { useTranslation } from "react-i18next";
import { useOverview } from "../api/overview";
import { Notice } from "../kit/Notice";
import { FolderPicker } from "../setup/FolderPicker";
import { useLibraryChange } from "./useLibrary";

interface Props {
  /** No passage has a vector yet, so the model may still have to be fetched. */
  isFirstUse: boolean;
  onAdded?: () => void;
}

export function AddFolder({ isFirstUse, onAdded }: Props) {
  const { t } = useTranslation();
  const { library, models } = useOverview().settings;
  const add = useLibraryChange((api, path: string) => api.addToLibrary(path));
  return (
    <div className="space-y-4">
      <FolderPicker submit={t("library.add")} choice={add} onChosen={onAdded} />
      {isFirstUse && library.by_meaning && !models.embedding && <Notice tone="info">{t("library.download")}</Notice>}
    </div>
  );
}
