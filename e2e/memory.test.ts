import { Key } from "selenium-webdriver";
import { expect } from "vitest";
import { inspect } from "./support/inspect";
import { BY_WORDS, FINDING, PREFERENCE, REFLECTION, REMEMBERING } from "./support/knowledge";
import { test } from "./support/test";
import { CONVERSATION, DIALOG } from "./support/window";

const FIELD = "What to remember";

test("what is remembered shows where it came from, and is changed, searched and deleted", async ({
  fresh: app,
  model,
  computer,
}) => {
  computer.setUp(BY_WORDS);
  await app.open();
  await app.visit("Memory");
  await app.sees("Nothing is remembered");
  expect(await app.count("[role=switch][aria-checked=false]")).toBe(2);
  await app.click("Remember across rooms");
  await app.sees("About you");

  await app.click("New room");
  await app.send("I like short tables");
  await model.reply(REMEMBERING, { text: "Noted." });
  await app.sees(`Remembered: ${PREFERENCE}`, CONVERSATION);
  await app.sees("Answered", CONVERSATION);
  await app.click("Memory");
  await expect
    .poll(() => app.text("main section:first-of-type li"))
    .toMatch(/tables\. Always in mind By Commander · \w+ \d+ · Private Supplier review$/);
  await app.sees(`Commander’s notes ${FINDING}`, "main");

  await app.click("Add to your profile");
  await app.click(FIELD);
  await app.shortcut("a");
  await app.paste("UTF8_STRING", "a".repeat(501));
  await app.sees("501 of 500 characters. Shorten it");
  await app.find("button[type=submit]:disabled");
  await app.fill(FIELD, "I work in purchasing.");
  await app.click("Save");
  await app.sees("I work in purchasing. Always in mind By you", "main li");

  await app.click("Actions for Prefers");
  await app.click("Edit");
  await app.fill(FIELD, "Prefers charts.");
  await app.click("Save");
  await app.sees("Prefers charts. Always in mind By you", "main li");

  await app.fill("Search what is remembered", "supplier");
  await expect.poll(() => app.count("main li")).toBe(1);
  await app.click("Actions for The offers");
  await app.click("Delete…");
  await app.sees(FINDING, DIALOG);
  await inspect(app, "memory-delete");
  await app.click("Delete entry");
  await app.sees("Nothing matches “supplier”");
  await app.click("Clear the search");
  await app.sees("Prefers charts.");

  await app.click("Supplier review");
  await app.sees("Noted.", CONVERSATION);
  await app.click("New room");
  await app.send("Compare the offers");
  const prompt = JSON.stringify((await model.turn()).request.messages[0]);
  expect(["Prefers charts.", "I work in purchasing.", FINDING].map((text) => prompt.includes(text))).toEqual([
    true,
    true,
    false,
  ]);
});

test("a note from a run that failed its check is withheld until the user lets agents see it", async ({
  fresh: app,
  model,
  computer,
}) => {
  computer.setUp(`${BY_WORDS}[memory]\nremembers = true\n`);
  computer.write("Answers/expected.json", '{"total": 23760}');
  await app.open();
  await app.click("Limits and checks");
  await app.click("Reference");
  await app.fill("File to check", "result.json");
  await app.fill("Reference file", `${computer.home}/Answers/expected.json${Key.ENTER}`);
  await app.uncovered();
  await app.send("Work out the total");
  await model.reply(
    {
      calls: [
        ["write_file", { path: "result.json", content: '{"total": 1}' }],
        ["remember", { text: FINDING, about: "work" }],
      ],
    },
    { text: "Written." },
  );
  await app.sees("A check failed", CONVERSATION);

  await app.click("Memory");
  await app.sees(`${FINDING} Withheld`, "main li");
  await inspect(app, "memory-withheld");
  await app.click("Let agents see it");
  await app.sees(`${FINDING} Always in mind`, "main li");
});

test("an agent reflects on request, and what it learnt is reverted and restored", async ({
  fresh: app,
  model,
  computer,
}) => {
  computer.setUp(BY_WORDS);
  await app.open();
  await app.click("Agents");
  await app.sees("Tutor");
  await inspect(app, "lessons-off");
  await app.click("Turn on learning in Memory");
  await app.click("Let agents learn");
  await app.find("[role=switch][aria-checked=true]");
  await app.click("Agents");
  await app.sees("Nothing learnt yet");
  await app.click("Reflect now");
  await app.sees("No agent has new work to reflect on.");

  await app.click("Chat with Analyst");
  await app.send("total offer C");
  await model.replyAs("analyst", { text: "$23,760." });
  await app.sees("$23,760. Answered", CONVERSATION);

  model.reflection = REFLECTION;
  await app.click("Agents");
  await app.click("Reflect now");
  await app.sees("Analyst Reflected, and made 2 changes.", "[role=status]");
  await app.sees("Analyst In use Skill: totals-with-tax", "article");
  await app.sees(REFLECTION.reason, "article");
  await app.sees("Add tax to every total.", "article ins");
  await app.sees("Forgets tax in totals", "article ins");

  await app.click("Revert: Skill");
  await app.sees("Analyst Reverted Skill: totals-with-tax", "article");
  await app.sees("Analyst In use Strengths and weaknesses", "article");
  await app.click("Restore: Skill");
  await app.sees("Analyst In use Skill: totals-with-tax", "article");
});
