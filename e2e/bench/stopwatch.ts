import { vi } from "vitest";
import { PATIENCE } from "../support/patience";
import type { AppWindow } from "../support/window";

/** An element that matches `css`, holds `text`, and is not scrolled out of the window. */
interface Sight {
  css: string;
  text?: string;
}

/** Runs in the page. */
async function untilPainted(control: HTMLElement | null, { css, text = "" }: Sight) {
  const began = performance.now();
  // Tabs go by the press, and buttons by the click.
  control?.dispatchEvent(new MouseEvent("mousedown", { bubbles: true }));
  control?.click();
  const isShown = (element: Element) => {
    if (!element.textContent.includes(text) || (element instanceof HTMLImageElement && !element.complete)) return false;
    const { top, bottom } = element.getBoundingClientRect();
    return bottom > 0 && top < innerHeight;
  };
  do await new Promise(requestAnimationFrame);
  while (![...document.querySelectorAll(css)].some(isShown));
  // A frame is painted after its callbacks, and before the next task.
  await new Promise((resume) => setTimeout(resume));
  return performance.now() - began;
}

/** The milliseconds from a click on a control until a frame is painted with this in sight. */
export async function timeClick(app: AppWindow, name: string, sight: Sight) {
  const control = await vi.waitFor(() => app.control(name), PATIENCE);
  await app.settle();
  return app.driver.executeScript<number>(untilPainted, control, sight);
}

/** The same from now. */
export const timeUntil = (app: AppWindow, sight: Sight) => app.driver.executeScript<number>(untilPainted, null, sight);

/** Scrolls an element down a step each frame, and gives each frame's milliseconds. */
export const framesOfScrolling = (app: AppWindow, css: string, frames: number) =>
  app.evaluate(
    async (css, frames) => {
      const scroller = document.querySelector(css)!;
      const times = [];
      for (let last = performance.now(); times.length < frames; last += times.at(-1)!) {
        scroller.scrollBy({ top: 120 });
        await new Promise(requestAnimationFrame);
        times.push(performance.now() - last);
      }
      return times;
    },
    css,
    frames,
  );
