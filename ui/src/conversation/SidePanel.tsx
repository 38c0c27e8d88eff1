import { X } from "lucide-react";
import { Tabs } from "radix-ui";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { RoomId } from "../api/bindings";
import { FilesTab } from "../files/FilesTab";
import { FileView } from "../files/FileView";
import { IconButton } from "../kit/IconButton";
import { Overlay } from "../kit/Overlay";
import { useMedia } from "../kit/useMedia";
import { showFiles, showTask, togglePanel, useNavigation, type Panel } from "../shell/navigation";
import { TasksTab } from "../team/TasksTab";
import { TaskView } from "../team/TaskView";

/** Beside the conversation where there is room for both, and over it where there is not. */
export function SidePanel({ room }: { room: RoomId }) {
  const { t } = useTranslation();
  const panel = useNavigation((state) => state.panel);
  const beside = useMedia("(min-width: 1060px)");
  if (!panel) return null;
  return beside ? (
    <aside aria-label={t("panel.title")} className="flex w-[31%] max-w-2xl shrink-0 flex-col border-s">
      <Content room={room} panel={panel} />
    </aside>
  ) : (
    <Overlay label={t("panel.title")} place="end" className="w-full max-w-md bg-page" onClose={togglePanel}>
      <Content room={room} panel={panel} />
    </Overlay>
  );
}

function Content({ room, panel: { tab, list, file, task } }: { room: RoomId; panel: Panel }) {
  const { t } = useTranslation();
  const [folder, setFolder] = useState("");
  const close = <IconButton icon={X} label={t("panel.close")} onClick={togglePanel} />;
  if (file) return <FileView key={file} room={room} path={file} close={close} />;
  if (task) return <TaskView key={task} task={task} close={close} />;
  return (
    <Tabs.Root
      value={tab}
      onValueChange={(next) => (next === "tasks" ? showTask(null) : showFiles(list))}
      className="flex min-h-0 flex-1 flex-col"
    >
      <div className="flex h-12 shrink-0 items-center justify-between border-b ps-4.5 pe-2.5">
        <Tabs.List aria-label={t("panel.title")} className="flex gap-5 self-stretch">
          {(["files", "tasks"] as const).map((value) => (
            <Tabs.Trigger key={value} value={value} className="tab">
              {t(`panel.${value}`)}
            </Tabs.Trigger>
          ))}
        </Tabs.List>
        {close}
      </div>
      <Tabs.Content value="files" className="overflow-y-auto p-2 -outline-offset-2">
        <FilesTab room={room} list={list} folder={folder} onEnter={setFolder} />
      </Tabs.Content>
      <Tabs.Content value="tasks" className="overflow-y-auto p-2 -outline-offset-2">
        <TasksTab />
      </Tabs.Content>
    </Tabs.Root>
  );
}
