import { numbered, seedRoom } from "../support/seed";
import { test } from "../support/test";
import { CONVERSATION } from "../support/window";
import { atSizes, inTurns, median, quantile, record } from "./figures";
import { computerWith, inWindow } from "./homes";
import { framesOfScrolling, timeClick, timeUntil } from "./stopwatch";

test("opening a room", async ({ model, hub }) => {
  const computer = computerWith({ model, hub }, 0);
  const sizes = [20, 10_000];
  for (const size of sizes) seedRoom(computer, `Room of ${size} messages`, numbered(size / 2));
  const times = await inWindow(computer, (app) =>
    inTurns(9, sizes, async (size) => {
      await app.click("New room");
      return timeClick(app, `Room of ${size} messages`, { css: `${CONVERSATION} p`, text: `Answer ${size / 2}.` });
    }),
  );
  record("Opening a room, ms", ["20 messages", "10,000 messages"], times.map(median));
});

test("the sidebar", ({ model, hub }) =>
  atSizes([500, 5000], "rooms", (rooms) =>
    inWindow(computerWith({ model, hub }, rooms), async (app) => {
      await app.sees("Review 1", "nav");
      const frames = await framesOfScrolling(app, "nav .overflow-y-auto", 120);
      // Each is a word from one message of an old room.
      const searches = await inTurns(1, [rooms, rooms - 20, rooms - 40, rooms - 60, rooms - 80], async (wanted) => {
        await app.fill("Search rooms", `T${wanted}X`);
        return timeUntil(app, { css: "nav li", text: `Review ${wanted}` });
      });
      return {
        "Scrolling the sidebar, 95th percentile of frames, ms": quantile(frames, 0.95),
        "Searching it, from the last key, ms": median(searches.flat()),
      };
    }),
  ));
