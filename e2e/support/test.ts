import { resolve } from "node:path";
import { test as base } from "vitest";
import { Computer } from "./computer";
import { Hub } from "./hub";
import { ScriptedModel } from "./model";
import { AppWindow } from "./window";

export const ARTIFACTS = resolve(import.meta.dirname, "../artifacts");

interface Fixtures {
  model: ScriptedModel;
  hub: Hub;
  computer: Computer;
  /** Not yet open, on a computer where Majlis has never run. */
  fresh: AppWindow;
  /** Open, with a model and a folder chosen. */
  app: AppWindow;
}

export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from this pattern.
  async model({}, use) {
    const model = new ScriptedModel();
    await model.start();
    await use(model);
    model.stop();
  },
  // eslint-disable-next-line no-empty-pattern -- As above.
  async hub({}, use) {
    const hub = new Hub();
    await hub.start();
    await use(hub);
    hub.stop();
  },
  async computer({ model, hub }, use) {
    const computer = new Computer(model, hub);
    await use(computer);
    await computer.remove();
  },
  async fresh({ computer, task }, use) {
    const app = new AppWindow(computer);
    await use(app);
    try {
      if (task.result?.errors && app.isOpen && app.frame)
        await app.screenshot(`${ARTIFACTS}/failed/${task.name.replace(/\W+/g, "-")}.png`);
    } finally {
      await app.close();
    }
  },
  async app({ computer, fresh }, use) {
    computer.setUp();
    await fresh.open();
    await use(fresh);
  },
});
