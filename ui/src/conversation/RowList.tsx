import { useMutation } from "@tanstack/react-query";
import clsx from "clsx";
import { ArrowDown } from "lucide-react";
import { useEffect, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Virtualizer } from "virtua";
import { Button } from "../kit/Button";
import { toastProblem } from "../kit/toastProblem";
import { useRoom, useRoomSession } from "./roomContext";
import { threadOf } from "./roomState";
import type { Row } from "./rows";
import { RowView } from "./RowView";
import { useFollowBottom } from "./useFollowBottom";

/** The height, in pixels, of the strip above the list, and of what is left of it in a task with no earlier steps. */
const LEAD = 32;
const SHORT_LEAD = 8;
/** Earlier messages are fetched when the start is this near, in pixels. */
const NEAR_START = 600;
/** A list that follows its end lets go of the older half at this many messages, so that a step's cost does not grow. */
const MOST_FOLLOWED = 600;

/** The list's own first guess is a line, by which it would begin by drawing dozens of a long reply's parts. */
function likelyHeight(rows: Row[]) {
  const parts = rows.filter((row) => row.kind === "prose" && row.part.end !== undefined).length;
  return parts ? 60 + (1500 * parts) / rows.length : undefined;
}

interface Props {
  /** Whose steps the rows are. With none, they are the room's own. */
  task: string | null;
  label: string;
  rows: Row[];
  /** Shown after the rows. */
  children?: ReactNode;
}

/** A list that draws only what is in sight, pages back and follows its end. */
export function RowList({ task, label, rows, children }: Props) {
  const { t } = useTranslation();
  const { loadEarlier, keepLast } = useRoomSession();
  const { messages, hasEarlier, prepended } = useRoom((state) => threadOf(state, task));
  const earlier = useMutation({ mutationFn: () => loadEarlier(task), onError: toastProblem });
  // What arrives from outside must not pull the user away from what they are reading.
  const lastSaid = messages.findLast(({ body }) =>
    body.kind === "said" ? !body.arrival : body.kind === "resumed",
  )?.seq;
  const { scroller, content, away, follow } = useFollowBottom(lastSaid);
  const lead = task === null || hasEarlier || prepended ? LEAD : SHORT_LEAD;

  const isOverfull = !away && !prepended && messages.length > MOST_FOLLOWED;
  useEffect(() => {
    if (isOverfull) keepLast(task, MOST_FOLLOWED / 2);
  }, [isOverfull, keepLast, task]);

  const loadNearStart = (offset: number) => {
    if (away && offset < NEAR_START && hasEarlier && !earlier.isPending && !earlier.isError) earlier.mutate();
  };

  return (
    <div className="relative min-h-0 flex-1">
      <div
        ref={scroller}
        role="region"
        aria-label={label}
        tabIndex={0}
        className="h-full overflow-y-auto -outline-offset-2 [overflow-anchor:none]"
      >
        <div ref={content} className={clsx("pb-6", task !== null && "[&_.column]:px-4 [&_.prose]:text-base")}>
          <div style={{ height: lead }} className="grid place-items-center">
            {hasEarlier && (
              <Button small tone="quiet" busy={earlier.isPending} onClick={() => earlier.mutate()}>
                {t("conversation.earlier")}
              </Button>
            )}
          </div>
          <Virtualizer
            data={rows}
            scrollRef={scroller}
            startMargin={lead}
            shift={prepended}
            bufferSize={600}
            itemSize={likelyHeight(rows)}
            onScroll={loadNearStart}
          >
            {(row) => <RowView key={row.key} row={row} />}
          </Virtualizer>
          {children}
        </div>
      </div>
      <div className="pointer-events-none absolute inset-x-3 bottom-0 h-5 bg-linear-to-t from-page" />
      {away && (
        <Button
          small
          icon={ArrowDown}
          onClick={follow}
          className="absolute inset-x-0 bottom-3 mx-auto w-fit rounded-full! shadow-float"
        >
          {t("conversation.latest")}
        </Button>
      )}
    </div>
  );
}
