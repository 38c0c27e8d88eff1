import { Key } from "selenium-webdriver";
import { expect } from "vitest";
import { addAgent, agentPath, agentText, DRAFT } from "./support/team";
import { test } from "./support/test";
import { CONVERSATION, DIALOG, MESSAGE_BOX } from "./support/window";

test("an agent is drafted from a sentence, changed, saved and then chatted with", async ({ app, model, computer }) => {
  await app.click("Agents");
  model.title = DRAFT;
  await app.fill("Describe an agent in a sentence", `Checks contracts${Key.ENTER}`);
  await app.sees("This is a draft.");
  expect(await (await app.control("What it is good for")).getAttribute("value")).toBe(
    "Finds unusual payment terms in contracts.",
  );
  expect(computer.has(agentPath("contract-checker"))).toBe(false);

  await app.fill("Name", `analyst${Key.ENTER}`);
  await app.sees("There is already an agent named analyst.", "[role=alert]");
  await app.fill("Name", "checker");
  await app.click("Model:");
  await app.click("The cheap model");
  await app.click("Only some");
  await app.click("Run commands");
  await app.click("Save");
  await app.sees("checker Yours Finds unusual payment terms in contracts.");
  expect(computer.read(agentPath("checker"))).toContain("model: cheap");

  model.title = "Payment terms";
  await app.click("Chat with checker");
  await app.sees("@checker", MESSAGE_BOX);
  await app.press("hello", Key.ENTER);
  const turn = await model.turn("checker");
  const tools = JSON.stringify(turn.request.tools);
  expect([tools.includes('"name":"read_file"'), tools.includes('"name":"bash"')]).toEqual([true, false]);
  turn.end({ text: "Send me a contract." });
  await app.sees("checker Send me a contract. Answered", CONVERSATION);

  // The mention is there again, and is nothing to send by itself.
  expect(await app.text(MESSAGE_BOX)).toBe("@checker");
  await app.find("button[aria-label=Send]:disabled");
  await app.press(Key.ENTER, "here it is", Key.ENTER);
  await model.replyAs("checker", { text: "It looks usual." });
  await app.sees("@checker here it is To checker checker It looks usual.", CONVERSATION);
  expect([(await app.text(CONVERSATION)).match(/@checker/g)?.length, await app.text(MESSAGE_BOX)]).toEqual([
    2,
    "@checker",
  ]);
});

test("an edit keeps an agent's skills, and a reset or a deletion can be undone", async ({ app, computer }) => {
  addAgent(computer, "buyer", "Haggles.", "skills: [pricing]\n");
  await app.shortcut("k");
  await app.click("Agents");
  await app.click("buyer Yours");
  await app.fill("What it is good for", "Haggles politely.");
  await app.click("Save");
  await app.sees("buyer Yours Haggles politely.");
  const saved = computer.read(agentPath("buyer"));
  expect(saved).toContain("pricing");

  await app.click("Actions for buyer");
  await app.click("Delete");
  await app.sees("buyer was deleted.");
  expect(computer.has(agentPath("buyer"))).toBe(false);
  await app.click("Undo");
  await app.sees("buyer Yours");
  expect(computer.read(agentPath("buyer"))).toBe(saved);

  await app.click("Writer Built in");
  await app.fill("What it is good for", "Writes in verse.");
  await app.click("Save");
  await app.sees("Writer Edited Writes in verse.");
  await app.click("Actions for Writer");
  await app.click("Reset to the original");
  await app.sees("Writer Built in Drafts and edits");
  await app.click("Undo");
  await app.sees("Writer Edited Writes in verse.");
});

test("a broken file is listed with its reason and path, and is mended as text or deleted after a warning", async ({
  app,
  computer,
}) => {
  computer.write(agentPath("lawyer"), "---\nmodel: cheap\n---\nRead the contract.\n");
  computer.write(agentPath("scrap"), "Notes");
  await app.click("Agents");
  await expect
    .poll(() => app.text("main li"))
    .toMatch(/lawyer Broken It cannot be used: [^~]*description[^~]*~\/.majlis\/agents\/lawyer.md/);
  await app.click("Mend lawyer");
  await app.fill("The file’s text", "Still broken");
  await app.click("Save");
  await app.sees("The agent lawyer cannot be used", "[role=alert]");
  await app.fill("The file’s text", agentText("Reads contracts.").replaceAll("\n", Key.ENTER));
  await app.click("Save");
  await app.sees("lawyer Yours Reads contracts.");
  expect(computer.read(agentPath("lawyer"))).toBe(agentText("Reads contracts."));

  await app.click("Actions for scrap");
  await app.click("Delete");
  await app.sees("will be deleted for good", DIALOG);
  await app.click("Delete file");
  await app.sees("scrap was deleted.");
  expect(computer.has(agentPath("scrap"))).toBe(false);
});
