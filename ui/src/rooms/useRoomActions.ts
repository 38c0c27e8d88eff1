import { Download, Pencil, Trash2 } from "lucide-react";
import { useTranslation } from "react-i18next";
import { toast } from "sonner";
import { purposeOf } from "../always-on/purpose";
import { useBackend } from "../api/backend";
import type { Room } from "../api/bindings";
import { useOverview } from "../api/overview";
import type { Action } from "../kit/Menu";
import { toastProblem } from "../kit/toastProblem";
import { showDialog } from "../shell/navigation";
import { baseName } from "../text/paths";

/** What can be done to a room, for its menus and the palette alike. */
export function useRoomActions(): (room: Room) => Action[] {
  const { t } = useTranslation();
  const { api, host } = useBackend();
  const { client } = useOverview();

  async function exportRoom({ id, title }: Room) {
    const name = title.replace(/[\\/:*?"<>|\s]+/g, " ").trim() || t("rooms.untitled");
    const path = await host.pickSavePath(`${name}.md`);
    if (!path) return;
    await api.exportRoom(id, path);
    toast.success(t("rooms.exported", { name: baseName(path) }));
  }

  return (room) => {
    const exporting: Action[] =
      client === "local"
        ? [{ label: t("rooms.export"), icon: Download, run: () => void exportRoom(room).catch(toastProblem) }]
        : [];
    // A job's room belongs to the board.
    if (purposeOf(room.id) !== "ordinary") return exporting;
    return [
      { label: t("rooms.rename"), icon: Pencil, run: () => showDialog({ kind: "rename", room }) },
      ...exporting,
      ...(client === "mirror"
        ? []
        : [{ label: t("rooms.delete"), icon: Trash2, danger: true, run: () => showDialog({ kind: "delete", room }) }]),
    ];
  };
}
