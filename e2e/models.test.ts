import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { Key } from "selenium-webdriver";
import { expect } from "vitest";
import { inspect } from "./support/inspect";
import { MODEL, NO_CREDIT, WRONG_KEY } from "./support/model";
import { seedRoom, seedUsage } from "./support/seed";
import { test } from "./support/test";
import { CONVERSATION, DIALOG } from "./support/window";

const MINI = `${MODEL}-mini`;

test("F13 a run moves on to the key that works, and Settings show, test, reorder and remove each", async ({
  app,
  model,
}) => {
  await app.click("Settings");
  for (const end of ["1111", "2222", "3333"]) {
    await app.click("Add a key");
    await app.fill("API key", `secret-key-${end}${Key.ENTER}`);
    await app.sees(`${end} Not tried yet`, DIALOG);
  }
  await app.dismiss();
  await app.send("Hello");
  await model.reply({ text: "Hello." });
  await app.sees("Hello. Answered", CONVERSATION);
  // The request for a title would otherwise be the one to find the bad keys.
  await app.sees("Supplier review", "nav");
  model.badKeys.set("secret-key-1111", WRONG_KEY).set("secret-key-2222", NO_CREDIT);
  await app.send("Hello again");
  await model.reply({ text: "Hello to you." });
  await app.sees("Switched to the key ending in 3333 · Out of credit Commander: Hello to you. Answered", CONVERSATION);

  await app.click("Settings");
  await app.sees("1111 Refused", DIALOG);
  await expect.poll(() => app.text(DIALOG)).toMatch(/2222 Cooling for \d+ more minutes Out of credit/);
  await app.sees("3333 Working", DIALOG);
  await app.click("Test: Key ending in 1111");
  await app.sees("refused the key ending in 1111", DIALOG);
  await inspect(app, "key-states");
  model.badKeys.delete("secret-key-2222");
  await app.click("Test: Key ending in 2222");
  await app.sees("2222 Working", DIALOG);
  await app.click("Actions for Key ending in 3333");
  await app.click("Move up");
  await app.sees("••••1111 ••••3333 ••••2222", `${DIALOG} code`);
  await app.click("Actions for Key ending in 1111");
  await app.click("Remove");
  await expect.poll(() => app.text(`${DIALOG} code`)).toBe("••••3333 ••••2222");
  expect(await app.driver.getPageSource()).not.toContain("secret-key");
});

test("a room switches its model mid-way, and a fallback with the user's own price takes over", async ({
  app,
  model,
}) => {
  async function modelThatAnswers(text: string) {
    await app.send("Who are you?");
    const turn = await model.turn();
    turn.end({ text, promptTokens: 10_000 });
    await app.sees(`${text} Answered`, CONVERSATION);
    return turn.request.model;
  }

  expect(await modelThatAnswers("First.")).toBe(MODEL);
  await app.click(`Model: ${MODEL}`);
  await app.click("Another model…");
  await app.sees(
    `chat-only Cannot use tools Context size unknown · Price unknown ${MODEL} 200K context · $3.00 in, $15.00 out ${MINI} 64K context · Price unknown`,
    DIALOG,
  );
  await app.click(MINI);
  await inspect(app, "another-model");
  await app.click("Use in this room");
  await app.sees(MINI, "main");
  expect(await modelThatAnswers("Second.")).toBe(MINI);
  await app.sees("cost unknown", CONVERSATION);
  await app.click(`Model: ${MINI}`);
  await app.click(`${MODEL} `);

  await app.click("Settings");
  await app.click("Add: Fallbacks");
  await app.click(model.host);
  await app.click(MINI);
  await app.click("Test and connect");
  await app.click(`Actions for ${MINI}`);
  await app.click("Window and price…");
  await app.fill("Input price", "100");
  await app.fill("Output price", `0${Key.ENTER}`);
  await app.sees("$100.00 in, $0.00 out", DIALOG);
  await app.dismiss();
  model.failures.push({ status: 503, message: "Overloaded", headers: { "retry-after": "600" } });
  expect(await modelThatAnswers("Third.")).toBe(MINI);
  await app.sees(`Switched to ${MINI} · The provider is busy`, CONVERSATION);
  await app.sees("$1.00", CONVERSATION);
});

test("the Usage page adds up by day, model and room, and its chart is read by keyboard", async ({
  app,
  model,
  computer,
}) => {
  await app.click("Usage");
  await app.sees("Nothing used in this period");
  seedUsage(computer, seedRoom(computer, "Lease renewal", [["When?", "March."]]), "older-model", 1);
  await app.click("New room");
  await app.send("Hello");
  await model.reply({ text: "Hello to you.", promptTokens: 100_000 });
  await app.sees("Supplier review", "h1");
  await app.click("This room’s usage");
  await app.sees("Tokens 100K Cache hits 50% Cost $0.30", "dl");
  await app.click("All rooms");
  await app.sees(`${MODEL} 100K 50% $0.30 older-model 45K 50% $0.10`, "table");

  await (await app.find("[role=slider]")).sendKeys(Key.END, Key.ARROW_LEFT);
  await expect.poll(async () => (await app.find("[role=slider]")).getAttribute("aria-valuetext")).toContain("45K");
  await app.click("Room");
  await app.click("Lease renewal");
  await app.sees("March.", CONVERSATION);
});

test("a model for this computer is downloaded, paused, resumed where it stopped, and deleted", async ({
  fresh: app,
  hub,
  computer,
}) => {
  const shelf = join(computer.data, "models");
  const stored = () =>
    readdirSync(shelf, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => readFileSync(join(parentPath, name)));

  await app.open();
  await app.click("A model on this computer");
  await app.click("Download");
  await app.sees("of 2 MB");
  await expect.poll(() => stored()[0]?.length).toBe(hub.file.length / 2);
  await inspect(app, "downloading");
  await app.click("Pause");
  await app.sees("Paused at 1 MB");
  await app.click("Resume");
  await app.sees("Downloaded, 2 MB");
  expect(hub.starts).toEqual([0, hub.file.length / 2]);
  expect(stored().map((file) => file.equals(hub.file))).toEqual([true]);
  // Whether this machine has the program or not, the model is usable or the screen says why not.
  expect((await app.text()).includes("needs the program llama-server")).toBe(
    (await app.count("[aria-label^=Use]:disabled")) > 0,
  );

  await app.click("Delete");
  await app.click("Delete the download");
  await expect.poll(stored).toEqual([]);
});
