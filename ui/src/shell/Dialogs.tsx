import { useBackend } from "../api/backend";
import { DeleteDialog } from "../rooms/DeleteDialog";
import { RenameDialog } from "../rooms/RenameDialog";
import { FolderDialog } from "../setup/FolderDialog";
import { useNavigation } from "./navigation";
import { Palette } from "./Palette";
import { conversation, pages } from "./parts";
import { useShortcuts } from "./useShortcuts";

// Those that are typed into at once are not among these, since a key could come before they had loaded.
const PassageDialog = conversation.component((part) => part.PassageDialog);
const RaiseDialog = conversation.component((part) => part.RaiseDialog);
const UndoDialog = conversation.component((part) => part.UndoDialog);
const RemoteSettings = pages.component((part) => part.RemoteSettings);
const SettingsDialog = pages.component((part) => part.SettingsDialog);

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
