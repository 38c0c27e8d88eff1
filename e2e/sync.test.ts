import { readdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { Computer } from "./support/computer";
import { inspect } from "./support/inspect";
import { seedRoom } from "./support/seed";
import { test } from "./support/test";
import { LANGUAGES, TOURS } from "./support/tours";
import { DIALOG } from "./support/window";

const AGENT = ".majlis/agents/clerk.md";
const clerk = (words: string) => `---\ndescription: Files letters.\n---\n${words}\n`;

test("a phrase restores rooms in the window, and a conflict is shown before it changes anything", async ({
  app,
  computer,
  model,
  hub,
}) => {
  const other = new Computer(model, hub);
  onTestFinished(() => other.remove());
  const phrase = other.cli("sync", "setup", "--folder", other.workspace);
  seedRoom(other, "Lease renewal terms", [["Hello", "Hello"]], 1);
  other.write(AGENT, clerk("Sign as Ana."));
  other.cli("sync");
  computer.write(AGENT, clerk("Sign as Omar."));

  await app.shortcut(",");
  await app.click("Sync");
  await app.click("Join");
  await app.fill("Folder to sync through", other.workspace);
  await app.fill("Recovery phrase or code", "not the words");
  await app.click("Join and sync");
  await app.sees("That is not a recovery phrase", DIALOG);
  await app.fill("Recovery phrase or code", phrase);
  await app.click("Join and sync");
  await app.sees("Both versions are kept");
  const agents = () => readdirSync(join(computer.data, "agents")).length;
  expect(agents()).toBe(1);
  await app.click("Go ahead");
  await app.sees("Last good sync", DIALOG);
  expect(agents()).toBe(2);
  await app.dismiss();
  await app.sees("Lease renewal terms", "nav");
});

test.for(TOURS)(
  "the screens for sync pass axe and fit, in %s at %i px",
  async ([language, width, ...themes], { fresh: app, computer, model, hub }) => {
    const { t } = LANGUAGES[language];
    const check = (screen: string) => inspect(app, `${language}-${width}/sync-${screen}`, themes);
    const [other, cloud] = [new Computer(model, hub), join(computer.home, "Dropbox")];
    onTestFinished(() => other.remove());
    computer.write("Dropbox/notes.txt", "");
    computer.write(AGENT, clerk("Sign as Omar."));
    computer.setUp(`[appearance]\nlanguage = "${language}"\n[link]\nlisten = "127.0.0.1:0"\n`);
    await app.open();
    await app.resize(width, 780);
    await app.shortcut(",");
    await app.click(t.settings.sync.title);
    await app.sees(t.sync.join.hint, DIALOG);
    await check("off");
    await app.click(t.sync.join.open);
    await check("join");
    await app.click(t.common.cancel);
    await app.click(t.sync.setUp.open);
    await app.fill(t.sync.folder.label, "~/Dropbox");
    await app.click(t.sync.setUp.submit);
    await expect.poll(() => app.count(`${DIALOG} ol li`)).toBe(12);
    await check("phrase");
    const phrase = (await app.text(`${DIALOG} ol`)).replace(/\d+/g, " ");
    await app.click(t.sync.phrase.done);
    await expect.poll(() => app.text(DIALOG)).not.toContain(t.sync.never);

    other.write(AGENT, clerk("Sign as Ana."));
    other.cli("sync", "join", phrase, "--folder", cloud);
    seedRoom(other, "Lease renewal terms", [["Hello", "Hello"]], 1);
    other.sql("UPDATE rooms SET workspace = '/Users/ana/Documents/Leases';");
    other.cli("sync");
    computer.write(AGENT, clerk("Sign as Omar, with the date."));
    await app.click(t.sync.now);
    await app.sees(t.sync.ask.title);
    await check("ask");
    await app.click(t.sync.ask.go);
    await app.sees(t.sync.conflictsHint, DIALOG);
    await check("on");
    renameSync(cloud, `${cloud} away`);
    await app.click(t.sync.now);
    await app.sees(cloud, "[role=alert]");
    await check("failed");
    await app.click(t.sync.invite.open);
    await app.sees("#", `${DIALOG} code`);
    await check("invite");
  },
);
