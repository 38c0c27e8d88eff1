import { read } from "../support/team";
import { test } from "../support/test";
import { CONVERSATION, type AppWindow } from "../support/window";
import { atSizes, inTurns, median, quantile } from "./figures";
import { computerWith, inWindow } from "./homes";
import { memoryOf, processorTimeOf } from "./processes";
import { timeClick, timeUntil } from "./stopwatch";
import { whileWriting } from "./streams";
import { waitsInMessageBox } from "./typist";

const CARD = { css: "[data-row=report]", text: "Answered" };

async function timeReopening(app: AppWindow, title: string) {
  const [times] = await inTurns(3, [title], async () => {
    await app.click("New room");
    return timeClick(app, title, CARD);
  });
  return median(times!);
}

test("a long run", ({ model, hub }) =>
  atSizes([200, 2000], "steps", (steps) => {
    const computer = computerWith({ model, hub }, 0, "[limits]\nsteps = 5000\n");
    for (let step = 0; step < steps; step++) computer.write(`Suppliers/invoices/${step}.txt`, `Total: ${step}`);
    let [step, answered] = [0, 0];
    model.answer = () => {
      answered = performance.now();
      return step < steps ? read(`invoices/${step++}.txt`) : { text: "All are paid." };
    };
    return inWindow(computer, async (app) => {
      await app.write("Check the invoices");
      const before = processorTimeOf(app.pid);
      await app.click("Send");
      await app.driver.manage().setTimeouts({ script: 150_000 });
      await timeUntil(app, CARD);
      return {
        "Following a run, from its last reply to its card, ms": performance.now() - answered,
        "Its CPU for each step, ms": (processorTimeOf(app.pid) - before) / steps,
        "Memory after it, MiB": memoryOf(app.pid),
        "Reopening it, ms": await timeReopening(app, model.title),
      };
    });
  }));

test("a long reply", ({ model, hub }) =>
  atSizes([20_000, 200_000], "characters", (characters) =>
    inWindow(computerWith({ model, hub }, 0), async (app) => {
      await app.send("Write at length");
      const turn = await model.turn();
      const waits = await whileWriting([turn], characters, async () => {
        await app.find(`${CONVERSATION} h2`);
        await app.settle();
        return waitsInMessageBox(app, 60);
      });
      turn.end();
      await timeUntil(app, CARD);
      return {
        "A key's wait as a reply grows, median, ms": median(waits),
        "The same, worst, ms": quantile(waits, 1),
        "Reopening the reply, ms": await timeReopening(app, model.title),
      };
    }),
  ));
