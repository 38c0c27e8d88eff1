import { expect } from "vitest";
import { GUEST_COMMAND, SERVER_SETTINGS } from "./support/extensions";
import { test } from "./support/test";
import { CONVERSATION, DIALOG, MESSAGE_BOX } from "./support/window";

test("a pasted MCP server is added, allowed once for all, and answered when it asks", async ({
  app,
  model,
  computer,
}) => {
  await app.visit("Connectors", `${DIALOG} h3`);
  await app.click("Paste settings");
  await app.click("Its settings");
  await app.paste("UTF8_STRING", SERVER_SETTINGS);
  await app.click("Continue");
  await app.sees("dist/index.js stdio", `${DIALOG} pre`);
  await app.sees("runs outside the sandbox", DIALOG);
  await app.click("Allow and start");
  await app.sees("Connected", DIALOG);
  expect(computer.read(".majlis/config.toml") + computer.read(".majlis/vault.json")).not.toContain("token-7c41e9");
  await app.click("Edit");
  await app.reveal("Value of DEMO_TOKEN");
  expect(await (await app.control("Value of DEMO_TOKEN")).getAttribute("value")).toBe("");
  await app.click("Allow and start");
  await app.sees("Connected", DIALOG);
  await app.dismiss();

  await app.send("Add the two totals, and ask me who ordered");
  await model.reply({ calls: [["custom_demo__get-sum", { a: 25440, b: 22680 }]] });
  await app.sees("Use the connector demo?", DIALOG);
  await app.sees("a 25440 b 22680", DIALOG);
  await app.click("Always allow");
  const summed = await model.turn();
  expect(summed.lastResult).toContain("48120");
  summed.end({ calls: [["custom_demo__trigger-elicitation-request", {}]] });
  await app.sees("The connector demo asks you", DIALOG);
  await app.fill("String (required)", "Purchasing");
  await app.click("Send");
  const answered = await model.turn();
  expect(answered.lastResult).toContain("Name: Purchasing");
  expect(answered.lastResult).toContain("42");
  answered.end({ text: "Purchasing ordered them." });
  await app.sees("Used get-sum in demo", CONVERSATION);
  await app.sees("You allowed the connector demo from now on", CONVERSATION);
  await app.sees("You answered demo", CONVERSATION);

  await app.visit("Connectors", `${DIALOG} h3`);
  await app.click("demo");
  await app.click("Revoke: Commander");
  await app.sees("Each agent asks you", DIALOG);
  await app.click("Use: args-prompt");
  await app.fill("city (required)", "Muscat");
  await app.click("Put it in a new message");
  await app.sees("weather in Muscat", MESSAGE_BOX);
});

test("another program's agent is added, asks before its step, and has its change undone", async ({ app, computer }) => {
  await app.visit("Other agents", `${DIALOG} h3`);
  await app.click("Add an agent");
  await app.fill("Name", "scribe");
  await app.fill("What it is good for", "Writes notes.");
  await app.fill("Command", GUEST_COMMAND);
  await app.sees("runs outside the sandbox", DIALOG);
  await app.click("Allow and save");
  await app.sees("scribe Writes notes.", `${DIALOG} li`);
  await app.dismiss();

  await app.visit("Agents");
  await app.click("Chat with scribe");
  await app.send("Note the choice");
  await app.sees("Write note.md", DIALOG);
  expect(computer.has("Suppliers/note.md")).toBe(false);
  await app.click("Allow once");
  await app.sees("The note is written.", CONVERSATION);
  expect(computer.read("Suppliers/note.md")).toContain("Offer C");
  await app.click("Undo");
  await app.click("Undo all");
  await expect.poll(() => computer.has("Suppliers/note.md")).toBe(false);

  await app.dismiss();
  await app.visit("Agents");
  await app.click("Actions for scribe");
  await app.click("Edit");
  await app.sees(GUEST_COMMAND, `${DIALOG} pre`);
  await app.click("Cancel");
  await app.click("Actions for scribe");
  await app.click("Remove…");
  await app.click("Remove agent");
  await app.sees("No other agents yet", DIALOG);
});
