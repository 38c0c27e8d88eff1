import { useTranslation } from "react-i18next";
import { useChooseFolder } from "./folder";
import { FolderPicker } from "./FolderPicker";

/** Chooses the folder that new rooms work in. */
export function FolderForm({ onChosen }: { onChosen?: () => void }) {
  const { t } = useTranslation();
  return <FolderPicker submit={t("folder.use")} choice={useChooseFolder()} onChosen={onChosen} />;
}
