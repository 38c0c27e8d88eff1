import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { DESKTOP, type Computer } from "../support/computer";
import { addAgent } from "../support/team";
import { test } from "../support/test";
import { CONVERSATION } from "../support/window";
import { inTurns, median, quantile, record } from "./figures";
import { computerWith, inWindow } from "./homes";
import { loadOf, memoryOf, withWindow } from "./processes";
import { whileWriting } from "./streams";
import { waitsAt, waitsInMessageBox, type Area } from "./typist";

const EMPTY = join(dirname(DESKTOP), "empty-window");
const ITS_FIELD: Area = [12, 10, 500, 18];
const USUAL_ROOMS = 500;
const SETTLING = 8000;
const WATCHING = 8000;
const KEYS = 300;

type Case = [program: string, computer: Computer];

test("start", async ({ model, hub }) => {
  const counts = [0, USUAL_ROOMS, USUAL_ROOMS * 10];
  const cases = counts.map((rooms): Case => [DESKTOP, computerWith({ model, hub }, rooms)]);
  const times = await inTurns(
    8,
    [[EMPTY, computerWith({ model, hub }, 0)] as Case, ...cases],
    ([program, computer]) => {
      computer.sql("DELETE FROM drafts;");
      return withWindow(program, computer.env, ({ readyAfter }) => readyAfter);
    },
  );
  // The first round fills each home's caches.
  const [empty, ...ours] = times.map((rounds) => median(rounds.slice(1)));
  counts.forEach((rooms, index) =>
    record("Ready to type, ms", ["empty window", `${rooms.toLocaleString("en")} rooms`], [empty!, ours[index]!]),
  );
});

test("idle", async ({ model, hub }) => {
  const { env } = computerWith({ model, hub }, USUAL_ROOMS);
  const results = await inTurns(3, [EMPTY, DESKTOP], (program) =>
    withWindow(program, env, async ({ pid }) => {
      await sleep(SETTLING);
      return { load: await loadOf(pid, WATCHING), memory: memoryOf(pid) };
    }),
  );
  const medians = (figure: "load" | "memory") => results.map((rounds) => median(rounds.map((one) => one[figure])));
  record("Idle memory, MiB", ["empty window", `${USUAL_ROOMS} rooms`], medians("memory"));
  record("Idle CPU, % of a core", ["empty window", `${USUAL_ROOMS} rooms`], medians("load"));
});

test("keys", async ({ model, hub }) => {
  const computer = computerWith({ model, hub }, USUAL_ROOMS);
  const floor = await withWindow(EMPTY, computer.env, () => waitsAt(ITS_FIELD, KEYS / 3));
  const agents = [..."abcdefgh"].map((letter) => `clerk-${letter}`);
  for (const agent of agents) addAgent(computer, agent, "Reads contracts.");
  const waits = await inWindow(computer, async (app) => {
    // Named together, they all write into the room itself, which is more to draw than their tasks' cards would be.
    await app.send(`${agents.map((agent) => `@${agent}`).join(" ")} review the offers`);
    const turns = await Promise.all(agents.map(() => model.turn()));
    return whileWriting(turns, 100, async () => {
      await app.sees("Finding 1", CONVERSATION);
      const waits = await waitsInMessageBox(app, KEYS);
      await app.sees("Finding 15", CONVERSATION);
      return waits;
    });
  });
  for (const [name, share] of Object.entries({ median: 0.5, "99th percentile": 0.99, worst: 1 })) {
    const values = [floor, waits].map((all) => quantile(all, share));
    record(`A key's wait, ${name}, ms`, ["empty window", "eight agents stream"], values);
  }
});
