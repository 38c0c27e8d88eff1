import { useMemo, useState } from "react";
import { useTranslation } from "react-i18next";
import { Virtualizer } from "virtua";
import type { RoomId } from "../api/bindings";
import { PdfPage } from "./PdfPage";

/** Draws only the pages that are in sight. Its parent must be the element that scrolls. */
export function PdfPages({ room, path, pages }: { room: RoomId; path: string; pages: number }) {
  const { t } = useTranslation();
  const numbers = useMemo(() => Array.from({ length: pages }, (_, index) => index + 1), [pages]);
  // Most documents have one shape throughout, so the first that loads keeps the others from jumping.
  const [shape, setShape] = useState<number>();
  return (
    <Virtualizer data={numbers} bufferSize={400}>
      {(page) => (
        <figure key={page} className="pb-3">
          <PdfPage
            room={room}
            path={path}
            page={page}
            shape={shape}
            onShape={(loaded) => setShape((first) => first ?? loaded)}
          />
          <figcaption className="pt-1.5 text-center text-xs text-muted tabular-nums">
            {t("files.pageOf", { page, pages })}
          </figcaption>
        </figure>
      )}
    </Virtualizer>
  );
}
