import { useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { Check, ChevronDown } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useBackend } from "../api/backend";
import type { Direction, RoomId, RunId, UndoItem } from "../api/bindings";
import { keys } from "../api/cache";
import { Diff } from "../files/Diff";
import { FileName } from "../files/FileName";

import { Button } from "../kit/Button";
import { IconButton } from "../kit/IconButton";
import { Loaded } from "../kit/states";

interface Props {
  room: RoomId;
  run: RunId;
  item: UndoItem;
  direction: Direction;
  busy: boolean;
  onChange: () => void;
}

export function UndoRow({
  room,
  run,
  item: { path, is_folder, action, status, other_end, detail },
  direction,
  busy,
  onChange,
}: Props) {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  const settled = status === "done" || status === "already";
  const possible = status === "ready" || status === "unsure" || status === "failed";
  const destination = action === "remove" && status !== "failed" && other_end;
  const viewable = !is_folder && !destination && possible;
  return (
    <li className="py-2 ps-3 pe-2">
      <div className="flex min-h-7 items-center gap-1.5">
        <div className="min-w-0 grow">
          <p title={path} className="flex items-center gap-2.5">
            <FileName path={path} isFolder={is_folder} />
          </p>
          {!settled && (
            <p className={clsx("ps-6.5 text-xs wrap-anywhere", status === "ready" ? "text-muted" : "text-warn")}>
              {possible && (
                <span className="block">
                  {destination ? t("undo.moveTo", { path: destination }) : t(`undo.action.${action}`)}
                </span>
              )}
              {status !== "ready" && t(`undo.status.${status}`, { detail })}
            </p>
          )}
        </div>
        {viewable && (
          <IconButton
            icon={ChevronDown}
            label={t("undo.show", { path })}
            aria-expanded={open}
            className="aria-expanded:*:rotate-180"
            onClick={() => setOpen(!open)}
          />
        )}
        {possible && (
          <Button small aria-label={t(`undo.${direction}.one`, { path })} disabled={busy} onClick={onChange}>
            {t(`undo.${direction}.verb`)}
          </Button>
        )}
        {settled && <Check className="me-1.5 text-good" />}
      </div>
      {open && viewable && <Changes room={room} run={run} direction={direction} path={path} />}
    </li>
  );
}

function Changes({ room, run, direction, path }: { room: RoomId; run: RunId; direction: Direction; path: string }) {
  const { t } = useTranslation();
  const { api } = useBackend();
  const diff = useQuery({
    queryKey: [...keys.files(room), "undo", run, direction, path],
    queryFn: () => api.undoDiff(run, direction, path),
    gcTime: 0,
  });
  return (
    <div className="space-y-1.5 pe-1 pt-2.5 pb-1 text-start">
      <Loaded query={diff}>
        {(hunks) => (
          <>
            <p className="caption">{t(hunks.length ? "undo.diff" : "undo.noDiff")}</p>
            <Diff hunks={hunks} />
          </>
        )}
      </Loaded>
    </div>
  );
}
