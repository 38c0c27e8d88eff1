import { useQuery } from "@tanstack/react-query";
import { FileDiff } from "lucide-react";
import { useTranslation } from "react-i18next";
import { useBackend } from "../api/backend";
import type { RoomId } from "../api/bindings";
import { keys } from "../api/cache";
import { Segmented } from "../kit/Segmented";
import { Empty, Loaded } from "../kit/states";
import { showFiles, type Panel } from "../shell/navigation";
import { ChangeList } from "./ChangeList";
import { FolderBrowser } from "./FolderBrowser";

interface Props {
  room: RoomId;
  list: Panel["list"];
  folder: string;
  onEnter: (folder: string) => void;
}

export function FilesTab({ room, list, folder, onEnter }: Props) {
  const { t } = useTranslation();
  return (
    <>
      <div className="p-0.5 pb-2">
        <Segmented
          label={t("files.title")}
          value={list}
          onChange={showFiles}
          options={(["changes", "folder"] as const).map((value) => ({ value, label: t(`files.${value}`) }))}
        />
      </div>
      {list === "changes" ? <Changes room={room} /> : <FolderBrowser room={room} path={folder} onEnter={onEnter} />}
    </>
  );
}

function Changes({ room }: { room: RoomId }) {
  const { t } = useTranslation();
  const { api } = useBackend();
  const changes = useQuery({ queryKey: [...keys.files(room), "changes"], queryFn: () => api.changedFiles(room) });
  return (
    <Loaded query={changes}>
      {(list) =>
        list.length ? (
          <ChangeList changes={list} />
        ) : (
          <Empty icon={FileDiff} title={t("files.noChanges")} hint={t("files.noChangesHint")} />
        )
      }
    </Loaded>
  );
}
