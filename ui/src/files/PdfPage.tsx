import { useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { useBackend } from "../api/backend";
import type { RoomId } from "../api/bindings";
import { keys } from "../api/cache";
import { Spinner } from "../kit/Spinner";
import { Failed } from "../kit/states";

/** The longer side of a page as it is shown at most, in CSS pixels. */
const LONGER_SIDE = 1100;
/** A page that is scrolled past within this many milliseconds is never drawn. */
const GLANCE = 80;
/** Pictures are large, so those out of sight are soon let go. */
const KEPT = 20_000;
const A4 = 210 / 297;

interface Props {
  /** With none, the file is the library's. */
  room: RoomId | null;
  path: string;
  page: number;
  /** Its likely width over its height, until it has loaded. */
  shape?: number;
  onShape?: (shape: number) => void;
}

export function PdfPage({ room, path, page, shape = A4, onShape }: Props) {
  const { t } = useTranslation();
  const { api } = useBackend();
  const [stayed, setStayed] = useState(page === 1);
  useEffect(() => {
    const timer = setTimeout(setStayed, GLANCE, true);
    return () => clearTimeout(timer);
  }, []);
  const picture = useQuery({
    queryKey: [...(room ? keys.files(room) : keys.library), "page", path, page],
    queryFn: () => api.pdfPage(room, path, page, Math.round(LONGER_SIDE * Math.min(devicePixelRatio, 2))),
    enabled: stayed,
    gcTime: KEPT,
  });

  if (picture.data) {
    return (
      <img
        src={picture.data}
        alt={t("place.page", { number: page })}
        // With "auto", the picture's own shape takes over once it is decoded.
        style={{ aspectRatio: `auto ${shape}` }}
        onLoad={({ currentTarget }) => onShape?.(currentTarget.naturalWidth / currentTarget.naturalHeight)}
        className="w-full rounded-md border bg-[white] shadow-card"
      />
    );
  }
  return (
    <div style={{ aspectRatio: shape }} className="grid place-items-center rounded-md border bg-raised text-muted">
      {picture.error ? <Failed error={picture.error} onRetry={() => void picture.refetch()} /> : <Spinner />}
    </div>
  );
}
