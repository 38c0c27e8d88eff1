import { Folder } from "lucide-react";
import { MachineTag } from "../devices/MachineTag";
import { usePlace } from "../devices/useDevices";
import { baseName, parentOf } from "../text/paths";
import { FileIcon } from "./FileIcon";

/** For a row: the icon, the name, and the folder in whatever room is left. */
export function FileName({ path: whole, isFolder }: { path: string; isFolder?: boolean }) {
  const { machine, path } = usePlace(whole);
  return (
    <>
      {isFolder ? <Folder className="text-muted" /> : <FileIcon path={path} />}
      <bdi className="name">{baseName(path)}</bdi>
      {machine && <MachineTag name={machine} />}
      <span className="min-w-0 flex-1">
        <bdi className="name text-xs text-muted">{parentOf(path)}</bdi>
      </span>
    </>
  );
}
