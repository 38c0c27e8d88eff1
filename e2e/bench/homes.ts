import { onTestFinished } from "vitest";
import { Computer } from "../support/computer";
import type { Hub } from "../support/hub";
import type { ScriptedModel } from "../support/model";
import { seedRooms } from "../support/seed";
import { AppWindow } from "../support/window";

/** A computer that is set up, and has this many rooms. */
export function computerWith({ model, hub }: { model: ScriptedModel; hub: Hub }, rooms: number, settings = "") {
  const computer = new Computer(model, hub);
  onTestFinished(() => computer.remove());
  computer.setUp(settings);
  // Any command makes the database.
  computer.cli("rooms", "list");
  seedRooms(computer, rooms);
  return computer;
}

/** Opens its window under WebDriver for as long as `work` takes. */
export async function inWindow<T>(computer: Computer, work: (app: AppWindow) => Promise<T>) {
  const app = new AppWindow(computer);
  try {
    await app.open();
    return await work(app);
  } finally {
    await app.close();
  }
}
