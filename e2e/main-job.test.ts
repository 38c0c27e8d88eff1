import { Key } from "selenium-webdriver";
import { expect } from "vitest";
import { MODEL } from "./support/model";
import { photograph } from "./support/photograph";
import { ANSWER, EDITING, READING, TASK } from "./support/samples";
import { test } from "./support/test";
import { CONVERSATION, MESSAGE_BOX } from "./support/window";

const STEER = "Delivery matters more than price.";

test("first run, a task that reads and edits, steering, Stop, and all of it after a restart", async ({
  fresh: app,
  model,
  computer,
}) => {
  model.title = "Q3 supplier review";
  await app.open();
  await app.click(model.host);
  await app.click(`${MODEL} `);
  await app.click("Test and connect");
  await app.fill("Or type its path", `~/Nowhere${Key.ENTER}`);
  await app.sees("does not exist. Choose one that does.");
  await app.fill("Or type its path", `~/Suppliers${Key.ENTER}`);
  await app.sees("Read these documents and write me a one-page summary");

  await app.send(TASK);
  const first = await model.turn();
  first.write("I’ll read the offers first.");
  await app.sees("I’ll read the offers first.", CONVERSATION);
  await app.send(STEER);
  await app.sees(`${STEER} Joins at the next step`, CONVERSATION);
  first.end(READING);

  const second = await model.turn();
  expect(second.heard.split(STEER)).toHaveLength(2);
  await app.sees(`Read summary.md You: ${STEER}`, CONVERSATION);
  await expect.poll(() => app.text(CONVERSATION)).not.toContain("Joins at the next step");
  second.end(EDITING);
  await model.reply({ text: ANSWER });
  await app.sees("Edited summary.md", CONVERSATION);
  await app.sees("Answered 1 file changed", CONVERSATION);
  await app.sees("% of context");
  expect(computer.read("Suppliers/summary.md")).toContain("Choose offer C");

  await app.click("summary.md");
  await app.sees("To be decided.", "del");
  await app.sees("Choose offer C, at $23,760.", "ins");
  await app.sees("Q3 supplier review", "nav");
  if (process.env.MAJLIS_SCREENSHOTS) await photograph(app, computer, "window");

  await app.send("Now draft the order.");
  (await model.turn()).write("Dear supplier, we would like");
  await app.sees("Dear supplier", CONVERSATION);
  await app.find("nav [aria-label=Running]");
  await app.press(Key.ESCAPE);
  await app.sees("This reply was cut short Stopped", CONVERSATION);
  await app.write("A thought for later");
  await expect.poll(() => computer.sql("SELECT body FROM drafts")).toContain("A thought for later");

  await app.restart();
  await app.click("Q3 supplier review");
  await app.sees("A thought for later", MESSAGE_BOX);
  for (const text of [
    STEER,
    "Edited summary.md",
    "Offer C is the best fit.",
    "we would like This reply was cut short Stopped",
  ]) {
    await app.sees(text, CONVERSATION);
  }

  await app.click("Continue");
  const resumed = await model.turn();
  expect(resumed.heard).toContain("Now draft the order.");
  await app.sees("The run was resumed.", CONVERSATION);
  resumed.end({ text: "to order 120 chairs." });
  await app.sees("to order 120 chairs.", CONVERSATION);
  await expect.poll(() => computer.sql("SELECT body FROM drafts")).toContain("A thought for later");
});
