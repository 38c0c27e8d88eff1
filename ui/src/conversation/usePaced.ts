import { useEffect, useEffectEvent, useState } from "react";
import { flushSync } from "react-dom";

/** The least time, in milliseconds, between two redraws of any of the streams. */
const REST = 30;
/** How long a key has the frames to itself. */
const KEY_FIRST = 25;

/** Redraws that are due, oldest first. */
const due = new Set<() => void>();
let isDrawing = false;
let keyAt = -Infinity;

addEventListener("keydown", () => (keyAt = performance.now()), { capture: true });

const pause = (milliseconds: number) => new Promise((resume) => setTimeout(resume, milliseconds));

/** One stream a frame, so that a key never waits behind several, and never for more than half of the time. */
async function drawInTurn() {
  isDrawing = true;
  for (const redraw of due) {
    if (performance.now() - keyAt < KEY_FIRST) await pause(KEY_FIRST);
    if (!due.delete(redraw)) continue;
    const began = performance.now();
    flushSync(redraw);
    await pause(Math.max(REST, performance.now() - began));
  }
  isDrawing = false;
}

/** While `isStreaming`, follows `text` as fast as the window can afford. */
export function usePaced(text: string, isStreaming: boolean) {
  const [shown, setShown] = useState(text);
  const catchUp = useEffectEvent(() => setShown(text));
  const isBehind = isStreaming && shown !== text;
  useEffect(() => {
    if (!isBehind) return;
    const redraw = () => catchUp();
    due.add(redraw);
    if (!isDrawing) queueMicrotask(() => void (isDrawing || drawInTurn()));
    return () => void due.delete(redraw);
  }, [isBehind, shown]);
  return isStreaming ? shown : text;
}
