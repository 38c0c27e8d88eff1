import { ArrowLeft, Ellipsis, Folder, PanelRight } from "lucide-react";
import { useTranslation } from "react-i18next";
import { useJob } from "../always-on/jobs/useJobs";
import { purposeOf } from "../always-on/purpose";
import { useOverview } from "../api/overview";
import { IconButton } from "../kit/IconButton";
import { Menu } from "../kit/Menu";
import { useRoomActions } from "../rooms/useRoomActions";
import { showAlwaysOn, togglePanel, useNavigation } from "../shell/navigation";
import { shortcutLabel, SHORTCUTS } from "../shell/shortcuts";
import { TopBar } from "../shell/TopBar";
import { AtWork } from "../team/AtWork";
import { workerName } from "../team/members";
import { directionOf } from "../text/direction";
import { baseName, shortenHome } from "../text/paths";
import { useRoom } from "./roomContext";

export function RoomHeader() {
  const { t } = useTranslation();
  const room = useRoom((state) => state.room);
  const panelOpen = useNavigation((state) => state.panel !== null);
  const actionsFor = useRoomActions();
  const { user_home } = useOverview();
  const isJob = purposeOf(room.id) === "job";
  // A draft's folder is a copy, whose name means nothing to the user.
  const isDraft = useJob(room.id)?.is_draft;
  return (
    <TopBar>
      {isJob && (
        <IconButton icon={ArrowLeft} className="mirrored" label={t("jobs.back")} onClick={() => showAlwaysOn("jobs")} />
      )}
      <div className="flex min-w-0 flex-1 items-center gap-3 px-1.5">
        <h1 dir={directionOf(room.title)} className="name font-semibold">
          {room.title || t("rooms.untitled")}
        </h1>
        {isJob && <p className="shrink-0 text-sm text-muted max-sm:hidden">{workerName(room.id)}</p>}
        {!isDraft && (
          <p
            title={shortenHome(room.workspace, user_home)}
            className="flex max-w-40 shrink-0 items-center gap-1.5 text-sm text-muted max-sm:hidden"
          >
            <Folder className="size-3.5" />
            <bdi className="name">{baseName(room.workspace)}</bdi>
          </p>
        )}
      </div>
      <AtWork />
      <Menu trigger={<IconButton icon={Ellipsis} label={t("rooms.actions")} />} actions={actionsFor(room)} />
      <IconButton
        icon={PanelRight}
        className="mirrored"
        label={t("panel.title")}
        shortcut={shortcutLabel(SHORTCUTS.panel)}
        aria-pressed={panelOpen}
        onClick={togglePanel}
      />
    </TopBar>
  );
}
