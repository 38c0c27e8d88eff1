import { Key } from "selenium-webdriver";
import { expect } from "vitest";
import { addLedgers, commit, GOAL, NEEDS, OFFICE_TOOLS, PLANNED, RECONCILING, skillText } from "./support/extensions";
import { test } from "./support/test";
import { CONVERSATION, DIALOG } from "./support/window";

test("a package is installed from a git repository, and an agent uses its skill and its program", async ({
  app,
  model,
  computer,
}) => {
  const repository = commit(computer, "office-tools", "Count offers", { ...OFFICE_TOOLS, ...NEEDS });
  await app.visit("Packages", `${DIALOG} h3`);
  await app.fill("Git address", repository + Key.ENTER);
  await app.sees("Skills count-offers Programs count-offers", DIALOG);
  await app.sees("npm install", `${DIALOG} pre`);
  await app.click("Install with dependencies");
  await app.reveal("Use office-tools");
  await app.dismiss();

  await app.send("How many offers are there?");
  await model.reply({ calls: [["use_skill", { name: "count-offers" }]] });
  const told = await model.turn();
  expect(told.lastResult).toContain("Run `count-offers` in the folder.");
  told.end({ calls: [["bash", { command: "count-offers" }]] });
  const counted = await model.turn();
  expect(counted.lastResult).toContain("3 offers");
  counted.end({ text: "Three." });
  await app.sees("Read the skill count-offers", CONVERSATION);

  commit(computer, "office-tools", "Add price lists", { "skills/prices/SKILL.md": skillText("Keeps the prices.") });
  await app.visit("Packages", `${DIALOG} h3`);
  await app.click("Actions for office-tools");
  await app.click("Look for an update");
  await app.sees("New skills prices", DIALOG);
  await app.sees("by the command that you agreed to", DIALOG);
  await app.click("Update");
  await app.click("Actions for office-tools");
  await app.click("Remove…");
  await app.click("Remove package");
  await app.sees("No packages yet", DIALOG);
});

test("a global skill is copied, edited, switched off and deleted, and its original stays", async ({
  app,
  computer,
}) => {
  const original = skillText("Turns notes into minutes.");
  computer.write(".agents/skills/minutes/SKILL.md", original);
  await app.visit("Skills", `${DIALOG} h3`);
  await app.click("minutes");
  await app.click("Copy to your own skills");
  await app.click("Edit");
  await app.click("The file’s text");
  await app.shortcut("a");
  await app.paste("UTF8_STRING", skillText("Writes the board’s minutes."));
  await app.click("Save");
  await app.sees("Writes the board’s minutes.", `${DIALOG} bdi`);
  await app.click("Use minutes");
  await expect.poll(() => computer.read(".majlis/config.toml")).toContain('"minutes"');
  await app.click("Delete…");
  await app.click("Delete skill");
  await app.sees("None yet.", DIALOG);
  await app.click("Use global skills");
  await app.sees("Global skills are switched off.", DIALOG);
  expect(computer.read(".agents/skills/minutes/SKILL.md")).toBe(original);
});

test("a plan is made, checked twice, and run with no model", async ({ app, model, computer }) => {
  addLedgers(computer);
  model.title = PLANNED;
  await app.write(GOAL);
  await app.click("Limits and checks");
  await app.click("Make or open a plan…");
  await app.click("Make the plan");
  await app.sees("Run reconcile-tables on invoices.csv and payments.csv to make matched.csv", DIALOG);
  await app.sees("It is well formed", DIALOG);
  await app.sees("It fits the goal", DIALOG);
  await app.click("Run the plan");
  await app.sees("2 files changed", CONVERSATION);
  await app.sees("Ran the skill sheet-report", CONVERSATION);
  expect(computer.read("Suppliers/matched.csv")).toContain("conflict");
});

test("a data run stops at a repeat, and goes on when more are allowed", async ({ app, model, computer }) => {
  addLedgers(computer);
  await app.click("Limits and checks");
  await app.click("Data run");
  await app.click("Save");
  await app.send(GOAL);
  await model.reply(RECONCILING, RECONCILING);
  await app.sees("A repeat, so it did not run", CONVERSATION);
  await app.click("Allow more repeats");
  await app.click("Raise and continue");
  await model.reply(RECONCILING, { text: "One amount differs." });
  await app.sees("One amount differs.", CONVERSATION);
});
