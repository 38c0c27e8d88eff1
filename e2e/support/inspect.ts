import axe from "axe-core";
import { expect } from "vitest";
import { ARTIFACTS } from "./test";
import type { AppWindow } from "./window";

type Screen = Pick<AppWindow, "evaluate" | "settle" | "screenshot"> & {
  driver: { executeScript: (source: string) => Promise<unknown> };
};

/** Checks the screen on show, in light and dark: axe finds nothing, and nothing spills over its sides. */
export async function inspect(app: Screen, screen: string, themes = ["dark", "light"]) {
  if (await app.evaluate(() => !("axe" in window))) await app.driver.executeScript(axe.source);
  for (const theme of themes) {
    await app.evaluate((name) => void (document.documentElement.dataset.theme = name), theme);
    await app.settle();
    if (process.env.MAJLIS_SCREENSHOTS) await app.screenshot(`${ARTIFACTS}/screens/${screen}-${theme}.png`);
    expect.soft(await app.evaluate(violations), `${screen}, ${theme}`).toEqual([]);
  }
  expect.soft(await app.evaluate(spills), screen).toEqual([]);
}

async function violations() {
  const found = await (window as unknown as { axe: typeof axe }).axe.run({ resultTypes: ["violations"] });
  return found.violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
}

function spills() {
  return [...document.querySelectorAll("body, main, aside, nav, [role=region], [role=dialog], [role=tabpanel]")]
    .filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth + 1)
    .map(({ outerHTML }) => outerHTML.slice(0, 120));
}
