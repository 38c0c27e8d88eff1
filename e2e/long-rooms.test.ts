import { expect } from "vitest";
import { redrawsDuring } from "./support/redraws";
import { numbered, seedRoom, seedRooms } from "./support/seed";
import { read } from "./support/team";
import { test } from "./support/test";
import { CONVERSATION, type AppWindow } from "./support/window";

const paragraphs = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, index) => `Paragraph ${from + index}.\n\n`).join("");

const distanceFromEnd = (app: AppWindow) =>
  app.evaluate((css) => {
    const { scrollHeight, scrollTop, clientHeight } = document.querySelector(css)!;
    return scrollHeight - scrollTop - clientHeight;
  }, CONVERSATION);

/** Where on the screen a paragraph is, if it is drawn. */
const heightOf = (app: AppWindow, text: string) =>
  app.evaluate(
    (wanted) =>
      [...document.querySelectorAll("main p")].find((line) => line.textContent === wanted)?.getBoundingClientRect().top,
    text,
  );

const scrolledToStart = async (app: AppWindow) => {
  await app.settle();
  await app.evaluate((css) => document.querySelector(css)!.scrollTo({ top: 0 }), CONVERSATION);
  return app.text(CONVERSATION);
};

test("F63 the line being read stays still while a reply streams, and a button resumes following", async ({
  app,
  model,
}) => {
  await app.send("Write at length");
  const turn = await model.turn();
  turn.write(paragraphs(1, 60));
  await app.sees("Paragraph 60.", CONVERSATION);
  await expect.poll(() => distanceFromEnd(app)).toBeLessThan(2);

  await app.settle();
  await app.evaluate((css) => document.querySelector(css)!.scrollBy({ top: -700 }), CONVERSATION);
  await app.sees("Jump to latest");
  const before = await heightOf(app, "Paragraph 30.");
  turn.write(paragraphs(61, 90));
  await app.sees("Paragraph 90.", CONVERSATION);
  turn.end({ calls: [["stat_file", { path: "summary.md" }]] });
  const next = await model.turn();
  await app.settle();
  expect(before).toBeGreaterThan(0);
  expect(await heightOf(app, "Paragraph 30.")).toBe(before);

  await app.click("Jump to latest");
  next.write(paragraphs(91, 120));
  await app.sees("Paragraph 120.", CONVERSATION);
  await expect.poll(() => distanceFromEnd(app)).toBeLessThan(2);
  expect(await app.text()).not.toContain("Jump to latest");
});

test("F64 a room of 2,000 messages draws a screenful, a token redraws its block, and a keystroke no message", async ({
  app,
  computer,
  model,
}) => {
  seedRoom(computer, "Long room", numbered(1000));
  await app.click("Long room");
  await app.sees("Answer 1000.", CONVERSATION);
  await app.find(".hljs-number");
  expect(await app.count("[data-row]")).toBeLessThan(40);
  expect(await app.count("*")).toBeLessThan(1500);

  await app.send("One more");
  const turn = await model.turn();
  turn.write("| a | b |\n|---|---|\n| 1 | 2 |\n\nThe last");
  await app.sees("The last", CONVERSATION);
  await expect.poll(() => distanceFromEnd(app)).toBeLessThan(2);
  await expect.poll(() => redrawsDuring(app, () => app.settle())).toEqual([]);

  const token = () => {
    turn.write(" block");
    return app.sees("The last block", CONVERSATION);
  };
  expect(await redrawsDuring(app, token)).toEqual(["The last block"]);
  expect(await redrawsDuring(app, () => app.write("Still typing"))).toEqual([]);
});

test("earlier messages load on scrolling up, and what was on screen stays there", async ({ app, computer }) => {
  seedRoom(computer, "Long room", numbered(100));
  await app.click("Long room");
  await app.sees("Answer 100.", CONVERSATION);
  await scrolledToStart(app);
  await expect.poll(() => app.text(CONVERSATION)).not.toMatch(/Show earlier messages|Answer 100\./);
  await app.settle();
  expect(await app.text(CONVERSATION)).toMatch(/Question 4\d\?/);
  await expect.poll(() => scrolledToStart(app)).toContain("Question 1?");
});

test("a very long reply draws only what is near, as it streams and once it is stored", async ({ app, model }) => {
  await app.send("Write at great length");
  const turn = await model.turn();
  turn.write(paragraphs(1, 3000));
  await app.sees("Paragraph 3000.", CONVERSATION);
  await expect.poll(() => app.count("main p")).toBeLessThan(700);
  turn.end({ text: paragraphs(3001, 3010) });
  await expect.poll(() => app.text(CONVERSATION)).toMatch(/Paragraph 3010\. Answered/);
  expect(await app.count("main p")).toBeLessThan(700);
  await expect.poll(() => scrolledToStart(app)).toMatch(/great length .*Paragraph 1\. Paragraph 2\./);
});

test("a long run lets go of its first steps, which load again on scrolling up", async ({ app, model, computer }) => {
  const steps = Array.from({ length: 400 }, (_, step) => `invoices/${step}.txt`);
  for (const path of steps) computer.write(`Suppliers/${path}`, path);
  model.answer = () => (steps.length ? read(steps.shift()!) : { text: "All are paid." });
  await app.send("Check the invoices");
  await app.sees("All are paid.", CONVERSATION);
  await expect.poll(() => distanceFromEnd(app)).toBeLessThan(2);
  expect(await app.text(CONVERSATION)).toContain("Show earlier messages");
  await expect.poll(() => scrolledToStart(app)).toMatch(/Check the invoices Read \S*0\.txt/);
});

test("the sidebar draws a screenful of rooms, and the rest as it is scrolled", async ({ app, computer }) => {
  seedRooms(computer, 130);
  await app.sees("Review 1", "nav");
  await app.settle();
  expect(await app.count("nav li")).toBeLessThan(40);
  const scrollToEnd = () => document.querySelector("nav .overflow-y-auto")!.scrollTo({ top: 1e6 });
  await expect.poll(() => app.evaluate(scrollToEnd).then(() => app.count("nav li"))).toBe(130);
});
