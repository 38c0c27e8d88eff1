import { useTranslation } from "react-i18next";
import { useBackend } from "../api/backend";
import type { Room } from "../api/bindings";
import { ConfirmRemoval } from "../kit/ConfirmRemoval";
import { closeDialog } from "../shell/navigation";

export function DeleteDialog({ room }: { room: Room }) {
  const { t } = useTranslation();
  const { api } = useBackend();
  return (
    <ConfirmRemoval
      title={t("rooms.deleteTitle")}
      warning={t("rooms.deleteWarning", { title: room.title })}
      confirm={t("rooms.deleteConfirm")}
      remove={() => api.deleteRoom(room.id)}
      onClose={closeDialog}
    />
  );
}
