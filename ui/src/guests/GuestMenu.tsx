import { Ellipsis, Pencil, Trash2 } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useRosterChange } from "../agents/roster";
import { ConfirmRemoval } from "../kit/ConfirmRemoval";
import { IconButton } from "../kit/IconButton";
import { Menu } from "../kit/Menu";
import { showGuest } from "../shell/navigation";

export function GuestMenu({ name }: { name: string }) {
  const { t } = useTranslation();
  const change = useRosterChange();
  const [confirming, setConfirming] = useState(false);
  return (
    <>
      <Menu
        trigger={<IconButton icon={Ellipsis} label={t("rooms.actionsFor", { title: name })} />}
        actions={[
          { label: t("agents.edit"), icon: Pencil, run: () => showGuest(name) },
          { label: t("common.removeAsking"), icon: Trash2, danger: true, run: () => setConfirming(true) },
        ]}
      />
      {confirming && (
        <ConfirmRemoval
          title={t("guests.remove.title")}
          warning={t("guests.remove.warning", { name })}
          confirm={t("guests.remove.confirm")}
          remove={() => change.mutateAsync((api) => api.deleteAgent(name))}
          onClose={() => setConfirming(false)}
        />
      )}
    </>
  );
}
