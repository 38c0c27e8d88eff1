import { useQuery } from "@tanstack/react-query";
import { ArrowLeft, ChevronRight, Folder, FolderOpen } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useBackend } from "../api/backend";
import type { FolderEntry, RoomId } from "../api/bindings";
import { keys } from "../api/cache";
import { formatBytes } from "../i18n/format";
import { ListEnd } from "../kit/ListEnd";
import { Empty, Loaded } from "../kit/states";
import { showFile } from "../shell/navigation";
import { parentOf } from "../text/paths";
import { FileIcon } from "./FileIcon";

interface Props {
  room: RoomId;
  path: string;
  onEnter: (path: string) => void;
}

export function FolderBrowser({ room, path, onEnter }: Props) {
  const { t } = useTranslation();
  const { api } = useBackend();
  const listing = useQuery({
    queryKey: [...keys.files(room), "folder", path],
    queryFn: () => api.listFolder(room, path),
  });
  return (
    <>
      {path && (
        <button
          type="button"
          title={t("files.up")}
          className="list-row font-medium"
          onClick={() => onEnter(parentOf(path))}
        >
          <ArrowLeft className="mirrored text-muted" />
          <bdi className="name">{path}</bdi>
        </button>
      )}
      <Loaded query={listing}>
        {({ entries, omitted }) => (
          <>
            {entries.length === 0 && <Empty icon={FolderOpen} title={t("files.emptyFolder")} />}
            <Entries key={path} entries={entries} onEnter={onEnter} />
            {omitted > 0 && <p className="p-2.5 text-sm text-muted">{t("files.omitted", { count: omitted })}</p>}
          </>
        )}
      </Loaded>
    </>
  );
}

/** Entries are drawn this many at a time, as they come into sight. */
const BATCH = 50;

function Entries({ entries, onEnter }: Pick<Props, "onEnter"> & { entries: FolderEntry[] }) {
  const [drawn, setDrawn] = useState(BATCH);
  return (
    <>
      <ul>
        {entries.slice(0, drawn).map((entry) => (
          <Entry key={entry.path} entry={entry} onOpen={entry.is_folder ? onEnter : showFile} />
        ))}
      </ul>
      {drawn < entries.length && <ListEnd length={drawn} onNear={() => setDrawn(drawn + BATCH)} />}
    </>
  );
}

function Entry({ entry, onOpen }: { entry: FolderEntry; onOpen: (path: string) => void }) {
  const { i18n } = useTranslation();
  return (
    <li>
      <button type="button" className="list-row" onClick={() => onOpen(entry.path)}>
        {entry.is_folder ? <Folder className="text-accent" /> : <FileIcon path={entry.name} />}
        <bdi className="name">{entry.name}</bdi>
        <span className="ms-auto shrink-0 text-xs text-muted tabular-nums">
          {entry.is_folder ? <ChevronRight className="mirrored size-3.5" /> : formatBytes(entry.bytes, i18n.language)}
        </span>
      </button>
    </li>
  );
}
