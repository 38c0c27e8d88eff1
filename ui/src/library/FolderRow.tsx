import { Folder, FolderX, X } from "lucide-react";
import { useTranslation } from "react-i18next";
import { toast } from "sonner";
import type { LibraryFolder } from "../api/bindings";
import { useOverview } from "../api/overview";
import { Badge } from "../kit/Badge";
import { IconButton } from "../kit/IconButton";
import { toastProblem } from "../kit/toastProblem";
import { baseName, shortenHome } from "../text/paths";
import { useLibraryChange } from "./useLibrary";

/** How long, in milliseconds, a removal can be undone. */
const UNDO_WINDOW = 15_000;

interface Props {
  folder: LibraryFolder;
  /** Files are being read, so a count of none says nothing yet. */
  isReading: boolean;
}

export function FolderRow({ folder: { path, files, is_missing }, isReading }: Props) {
  const { t } = useTranslation();
  const { user_home } = useOverview();
  const removal = useLibraryChange((api) => api.removeFromLibrary(path));
  const undoing = useLibraryChange((api) => api.addToLibrary(path));
  const name = baseName(path);

  async function remove() {
    await removal.mutateAsync();
    const undo = { label: t("undo.undo.verb"), onClick: () => void undoing.mutateAsync().catch(toastProblem) };
    toast(t("library.removed", { name }), { duration: UNDO_WINDOW, action: !is_missing && undo });
  }

  return (
    <li className="flex items-center gap-3 py-2.5 ps-3.5 pe-2">
      {is_missing ? <FolderX className="text-warn" /> : <Folder className="text-accent" />}
      <div className="min-w-0 grow">
        <p className="flex items-center gap-2">
          <bdi className="name font-medium">{name}</bdi>
          {is_missing && <Badge tone="warn">{t("library.missing")}</Badge>}
        </p>
        <bdi dir="ltr" title={path} className="name text-xs text-muted">
          {shortenHome(path, user_home)}
        </bdi>
        {is_missing && <p className="text-xs text-muted">{t("library.missingHint")}</p>}
      </div>
      {!is_missing && !(isReading && files === 0) && (
        <span className="shrink-0 text-sm text-muted tabular-nums">{t("library.files", { count: files })}</span>
      )}
      <IconButton
        icon={X}
        label={t("composer.remove", { name })}
        disabled={removal.isPending}
        onClick={() => void remove().catch(toastProblem)}
      />
    </li>
  );
}
