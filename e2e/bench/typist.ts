import { spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { MESSAGE_BOX, type AppWindow } from "../support/window";

function typist(...args: (string | number)[]) {
  const script = join(import.meta.dirname, "typist.py");
  const { stdout } = spawn("python3", [script, ...args.map(String)], { stdio: ["ignore", "pipe", "inherit"] });
  const lines = createInterface(stdout)[Symbol.asyncIterator]();
  return async () => {
    const line = await lines.next();
    if (line.done) throw new Error("The typist gave up");
    return line.value;
  };
}

/** The milliseconds from `start` until a key lands in a text field. */
export async function timeUntilTypable(start: () => void) {
  const nextLine = typist("ready");
  await nextLine();
  const began = Date.now();
  start();
  return Number(await nextLine()) - began;
}

export type Area = [x: number, y: number, width: number, height: number];

/** For each key, the milliseconds from pressing it until this part of the display shows it. */
export const waitsAt = async (area: Area, keys: number) =>
  JSON.parse(await typist("waits", keys, ...area.map(Math.round))()) as number[];

export async function waitsInMessageBox(app: AppWindow, keys: number) {
  await (await app.find(MESSAGE_BOX)).click();
  // With no window manager, the page begins at the display's corner.
  const { x, y, width, height } = await (await app.find(`${MESSAGE_BOX} > *`)).getRect();
  return waitsAt([x, y, width, height], keys);
}
