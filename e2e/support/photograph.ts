import { resolve } from "node:path";
import type { Computer } from "./computer";
import { seedRoom } from "./seed";
import type { AppWindow } from "./window";

const OTHER_ROOMS = [
  "Lease renewal terms",
  "Travel costs by team",
  "مراجعة عقد الصيانة",
  "Board meeting minutes",
  "季度销售报告",
];

/** Takes a picture for the docs, with other rooms in the sidebar. */
export async function photograph(app: AppWindow, computer: Computer, name: string) {
  OTHER_ROOMS.forEach((title, index) => seedRoom(computer, title, [["Hello", "Hello"]], index + 0.001));
  await app.sees("Board meeting minutes", "nav");
  if ((await app.text()).includes("Got it")) await app.click("Got it");
  await app.resize(1360, 900);
  await app.screenshot(resolve(import.meta.dirname, `../../docs/images/${name}.png`));
}
