import { Key } from "selenium-webdriver";
import { expect } from "vitest";
import { redrawsDuring } from "./support/redraws";
import { TASK } from "./support/samples";
import { addAgent, agentPath, card, dispatch, HAND_OFF, read } from "./support/team";
import { test } from "./support/test";
import { CONVERSATION, DIALOG, MESSAGE_BOX, PANEL, type AppWindow } from "./support/window";

const OPTIONS = "[role=option]";

const rowKinds = (app: AppWindow) =>
  app.evaluate(() => [...document.querySelectorAll<HTMLElement>("main [data-row]")].map(({ dataset }) => dataset.row));

const cardTops = (app: AppWindow) =>
  app.evaluate(() => [...document.querySelectorAll("[data-task]")].map((card) => card.getBoundingClientRect().top));

test("two agents work side by side, a third takes the floor, keeps it through a restart, and hands it back", async ({
  app,
  model,
}) => {
  await app.send(TASK);
  await model.replyAs("commander", {
    text: "I will have both read.",
    calls: [dispatch("analyst", "Cost offer A"), dispatch("reviewer", "Check offer B")],
  });
  // Both have asked before either is answered.
  const [analyst, reviewer] = await Promise.all([model.turn("analyst"), model.turn("reviewer")]);
  await app.sees("Analyst Cost offer A Thinking…", card(1));
  await app.sees("Reviewer Check offer B Thinking…", card(2));
  await app.sees("2 at work", "header");
  expect(new Set(await cardTops(app)).size).toBe(1);

  reviewer.end({ text: "B is **late**." });
  await app.sees("late", `${card(2)} strong`);
  analyst.end({ text: "A costs $25,440." });
  await app.sees("A costs $25,440.", card(1));
  await model.replyAs("commander", { text: "Neither fits." });
  await app.sees("B is late. Commander Neither fits. Answered", CONVERSATION);

  await app.send("Teach me to compare them");
  await model.replyAs("commander", HAND_OFF);
  await model.replyAs("tutor", { text: "What does a chair cost in a year?" });
  await app.sees("Tutor took the floor Tutor What does a chair cost in a year? Answered", CONVERSATION);
  const [text, kinds] = [await app.text(CONVERSATION), await rowKinds(app)];

  await app.restart();
  await app.click("Supplier review");
  await app.sees("Tutor has the floor", "main");
  await app.sees("Message Tutor…", MESSAGE_BOX);
  await expect.poll(() => app.text(CONVERSATION)).toBe(text);
  expect(await rowKinds(app)).toEqual(kinds);
  await app.click("Files and tasks");
  await app.click("Tasks");
  await app.sees("Tutor Has the floor Explain total cost of ownership. Then: Update summary.md", PANEL);

  await app.send("About $40");
  const lesson = await model.turn();
  expect(lesson.member).toBe("tutor");
  lesson.end({ text: "Exactly. <handback />" });
  await model.replyAs("commander", { text: "Now for the summary." });
  await app.sees(
    "About $40 To Tutor Tutor Exactly. Tutor handed the floor back to the commander Commander Now for the summary.",
    CONVERSATION,
  );
  await app.sees("Message the commander…", MESSAGE_BOX);
  expect(await app.text("main")).not.toMatch(/has the floor|handback/);
});

test("@ completes a name from the keyboard, and the message goes to that agent alone", async ({
  app,
  model,
  computer,
}) => {
  addAgent(computer, "Contract checker", "Finds unusual terms.");
  computer.write(agentPath("contrary"), "No front matter");
  await app.write("@contr");
  await expect.poll(() => app.text(OPTIONS)).toBe("Contract checker Finds unusual terms.");
  await app.press(Key.ENTER, "is this fair?");
  await app.sees("@Contract checker is this fair?", MESSAGE_BOX);
  await app.press(Key.ENTER);
  const turn = await model.turn();
  expect(turn.member).toBe("Contract checker");

  await app.sees("is this fair? To Contract checker", CONVERSATION);
  await expect.poll(() => app.text(MESSAGE_BOX)).toBe("@Contract checker");
  await app.shortcut("a");
  await app.press(Key.BACK_SPACE);
  await app.click("Address an agent");
  await app.sees("Commander Leads the room", OPTIONS);
  await app.press(Key.ESCAPE);
  await expect.poll(() => app.count(OPTIONS)).toBe(0);
  // That Escape was the list's, so the run goes on.
  turn.end({ text: "It is fair." });
  await app.sees("Contract checker It is fair. Answered", CONVERSATION);

  await app.press("wri");
  await app.click("Writer");
  await app.press("say so", Key.ENTER);
  await model.replyAs("writer", { text: "Dear supplier" });
  await app.sees("@writer say so To Writer Writer Dear supplier", CONVERSATION);
});

test("the user takes the floor back, and the commander picks up what was left", async ({ app, model }) => {
  await app.send("Teach me");
  await model.replyAs("commander", HAND_OFF);
  await model.replyAs("tutor", { text: "Lesson one." });
  await app.sees("Lesson one. Answered", CONVERSATION);
  await app.click("Take it back");
  const turn = await model.turn("commander");
  expect(turn.heard).toContain("Update summary.md");
  turn.end({ text: "Back to the summary." });
  await app.sees("You gave the floor back to the commander Commander Back to the summary.", CONVERSATION);
  expect(await app.text("main")).not.toMatch(/has the floor|@commander/);
});

test("a worker is one line whose steps open on a click, with its own workers and its own Stop", async ({
  app,
  model,
}) => {
  await app.send(TASK);
  await model.replyAs("commander", { calls: [["run_worker", { task: "Total the offers" }]] });
  await model.replyAs("worker", read("offers/offer-a.md"));
  const outer = await model.turn("worker");
  await app.sees("Total the offers Thinking…", CONVERSATION);
  await app.click("Worker ");
  await app.sees("Read offers/offer-a.md", PANEL);
  outer.write("I need help.");
  await app.sees("I need help.", PANEL);
  outer.end({ calls: [["run_worker", { task: "Check the budget", agent: "analyst" }]] });
  await model.replyAs("analyst", read("budget.csv"));
  await model.turn("analyst");
  await app.click("Analyst Check the budget");
  await app.sees("Task from Worker", PANEL);
  await app.sees("Read budget.csv", PANEL);
  expect(await app.text(CONVERSATION)).not.toMatch(/offer-a|I need help|budget/);

  await app.click("Stop task");
  await app.sees("This task was stopped before it had finished.", PANEL);
  await model.replyAs("worker", { text: "About $72,000." });
  await model.replyAs("commander", { text: "They total $72,000." });
  await app.sees("Total the offers Done Commander: They total $72,000. Answered", CONVERSATION);
  await app.click("Back");
  await app.sees("About $72,000.", PANEL);
  await app.click("Back");
  await app.sees("Analyst Stopped Check the budget", "aside li li");
  await app.click("6 steps");
  await app.sees("Analyst Read budget.csv", CONVERSATION);
});

test("a background task reports where it arrives, and a failed or cut one says why until it is resumed", async ({
  app,
  model,
}) => {
  await app.send(TASK);
  const first = await model.turn("commander");
  model.failures.push({ status: 400, message: "No such luck" });
  first.end({ calls: [dispatch("nobody", "Do it"), dispatch("writer", "Draft a reply")] });
  await app.sees("Tried to assign: Do it Failed", CONVERSATION);
  await app.sees("No such luck", card(1));

  await model.replyAs(
    "commander",
    { calls: [["run_worker", { task: "Count the chairs", wait: false }]] },
    { text: "It is counting." },
  );
  await app.sees("It is counting. Waiting for background work…", CONVERSATION);
  await model.replyAs("worker", { text: "There are 120." });
  await model.replyAs("commander", { calls: [dispatch("analyst", "Price them")] });
  await app.find("[data-row=note] button").then((line) => line.click());
  await expect.poll(() => app.text(CONVERSATION)).toMatch(/It is counting\. Worker \d+ reported back There are 120\./);

  await model.turn("analyst");
  await app.click("Stop");
  await app.sees("The run was stopped before this task had finished.", card(1));
  await app.click("Continue");
  await model.replyAs("analyst", { text: "$23,760 in all." });
  await app.sees("$23,760 in all.", card(1));
  expect(await app.text(CONVERSATION)).not.toContain("before this task had finished");
});

test("F33 two members ask at once, each by name, and the later can be answered first", async ({
  app,
  model,
  computer,
}) => {
  addAgent(computer, "Buyer", "Haggles.");
  await app.send(TASK);
  await model.replyAs("commander", {
    calls: [dispatch("analyst", "Fetch prices"), dispatch("Buyer", "Fetch reviews")],
  });
  await model.replyAs("analyst", { calls: [["bash", { command: "touch prices", network: true }]] });
  await app.sees("Analyst asks", DIALOG);
  await model.replyAs("Buyer", { calls: [["bash", { command: "touch reviews; sleep 100", network: true }]] });
  await app.sees("touch prices 1 more waiting", DIALOG);
  await app.click("1 more waiting");
  await app.sees("Buyer asks", DIALOG);
  await app.click("Allow once");
  await app.sees("Running touch reviews; sleep 100 online", card(2));
  await app.sees("Analyst asks", DIALOG);
  await app.sees("Waiting for your answer…", card(1));
  await app.click("Deny");
  await model.turn("analyst");
  await app.sees("You denied network access Analyst You allowed network access once Buyer", CONVERSATION);
  await expect.poll(() => computer.has("Suppliers/reviews")).toBe(true);
  expect(computer.has("Suppliers/prices")).toBe(false);
  await app.click("Stop");
  await app.sees("Cut off", card(2));
});

test("of 34 tasks a few show at first, those over the limit wait their turn, and Stop ends all", async ({
  app,
  model,
}) => {
  await app.send(TASK);
  await model.replyAs("commander", {
    calls: Array.from({ length: 34 }, (_, index) => dispatch("analyst", `Read contract ${index + 1}`)),
  });
  await app.sees("34 in progress", CONVERSATION);
  expect(await app.count("[data-task]")).toBe(6);
  await app.click("Show all 34");
  await app.sees("Read contract 34 Waiting for its turn…", card(34));
  await app.click("Stop");
  await app.sees("34 cut off", CONVERSATION);
});

test("with eight members streaming, a token redraws only its own block", async ({ app, model, computer }) => {
  const custom = ["buyer", "lawyer"];
  for (const name of custom) addAgent(computer, name, `Thinks as a ${name}.`);
  const names = ["commander", "researcher", "analyst", "writer", "reviewer", "tutor", ...custom];
  await app.send(`${names.map((name) => `@${name}`).join(" ")} what do you think?`);
  const turns = await Promise.all(names.map((name) => model.turn(name)));
  for (const turn of turns) turn.write(`The ${turn.member} says`);
  for (const name of names) await app.sees(`The ${name} says`, CONVERSATION);
  await expect.poll(() => redrawsDuring(app, () => app.settle())).toEqual([]);

  const token = () => {
    turns[5]!.write(" yes");
    return app.sees("The tutor says yes", CONVERSATION);
  };
  expect(await redrawsDuring(app, token)).toEqual(["The tutor says yes"]);
});
