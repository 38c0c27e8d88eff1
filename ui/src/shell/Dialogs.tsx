import { useBackend } from "../api/backend";
import { PassageDialog } from "../library/PassageDialog";
import { RemoteSettings } from "../remote/RemoteSettings";
import { RaiseDialog } from "../report/RaiseDialog";
import { DeleteDialog } from "../rooms/DeleteDialog";
import { RenameDialog } from "../rooms/RenameDialog";
import { SettingsDialog } from "../settings/SettingsDialog";
import { FolderDialog } from "../setup/FolderDialog";
import { UndoDialog } from "../undo/UndoDialog";
import { useNavigation } from "./navigation";
import { Palette } from "./Palette";
import { useShortcuts } from "./useShortcuts";

/** Whichever dialog is open, and the keys that open them. */
export function Dialogs() {
  const dialog = useNavigation((state) => state.dialog);
  const { remote } = useBackend();
  useShortcuts();
  switch (dialog?.kind) {
    case undefined:
      return null;
    case "palette":
      return <Palette />;
    case "folder":
      return <FolderDialog />;
    case "settings":
      return remote ? <RemoteSettings remote={remote} /> : <SettingsDialog section={dialog.section} />;
    case "rename":
      return <RenameDialog room={dialog.room} />;
    case "undo":
      return <UndoDialog key={dialog.direction} room={dialog.room} run={dialog.run} direction={dialog.direction} />;
    case "passage":
      return <PassageDialog key={dialog.cite} cite={dialog.cite} passage={dialog.passage} />;
    case "raise":
      return <RaiseDialog report={dialog.report} />;
    case "delete":
      return <DeleteDialog room={dialog.room} />;
  }
}
