import { ArrowLeft, FolderOpen, SquareArrowOutUpRight } from "lucide-react";
import { useState, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useBackend } from "../api/backend";
import type { FilePreview, RoomId } from "../api/bindings";
import { useIsLocal } from "../api/overview";
import { MachineTag } from "../devices/MachineTag";
import { usePlace } from "../devices/useDevices";
import { Button } from "../kit/Button";
import { IconButton } from "../kit/IconButton";
import { Segmented } from "../kit/Segmented";
import { Loaded } from "../kit/states";
import { toastProblem } from "../kit/toastProblem";
import { showFile } from "../shell/navigation";
import { baseName } from "../text/paths";
import { Diff } from "./Diff";
import { PreviewContent } from "./PreviewContent";
import { usePreview } from "./usePreview";

type Mode = "changes" | "preview";

/** A file that is new from its first line to its last reads better whole than as a diff. */
const bestMode = ({ diff }: FilePreview): Mode =>
  diff.some(({ lines }) => lines.some(({ old }) => old !== null)) ? "changes" : "preview";

export function FileView({ room, path, close }: { room: RoomId; path: string; close: ReactNode }) {
  const { t } = useTranslation();
  const { host } = useBackend();
  const isLocal = useIsLocal();
  const { machine, path: there } = usePlace(path);
  const preview = usePreview(room, path);
  const [chosen, setChosen] = useState<Mode>();
  const hasDiff = Boolean(preview.data?.diff.length);
  const mode = preview.data && hasDiff ? (chosen ?? bestMode(preview.data)) : "preview";

  return (
    <>
      <div className="flex h-12 shrink-0 items-center gap-1 border-b px-2.5">
        <IconButton icon={ArrowLeft} className="mirrored" label={t("files.back")} onClick={() => showFile(null)} />
        <h2 title={path} className="min-w-0 flex-1 font-semibold">
          <bdi className="name">{baseName(there)}</bdi>
        </h2>
        {machine && <MachineTag name={machine} />}
        {close}
      </div>
      <div className="flex shrink-0 items-center gap-1 p-2.5 empty:pb-0">
        {hasDiff && (
          <Segmented
            label={t("files.view")}
            value={mode}
            onChange={setChosen}
            options={(["changes", "preview"] as const).map((value) => ({ value, label: t(`files.${value}`) }))}
          />
        )}
        {isLocal && !machine && (
          <>
            <IconButton
              icon={FolderOpen}
              className="ms-auto"
              label={t("files.reveal")}
              onClick={() => void host.revealFile(room, path).catch(toastProblem)}
            />
            <Button
              small
              icon={SquareArrowOutUpRight}
              onClick={() => void host.openFile(room, path).catch(toastProblem)}
            >
              {t("files.open")}
            </Button>
          </>
        )}
      </div>
      <div
        role="group"
        aria-label={baseName(path)}
        tabIndex={0}
        className="flex-1 overflow-y-auto px-2.5 pb-4 -outline-offset-2"
      >
        <Loaded query={preview}>
          {({ content, diff, truncated }) => (
            <>
              {mode === "changes" ? (
                <Diff hunks={diff} />
              ) : (
                <PreviewContent room={room} path={path} content={content} />
              )}
              {truncated && <p className="p-3 text-center text-sm text-muted">{t("files.truncated")}</p>}
            </>
          )}
        </Loaded>
      </div>
    </>
  );
}
