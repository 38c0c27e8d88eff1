import { expect } from "vitest";
import { inspect } from "./support/inspect";
import type { Reply } from "./support/model";
import { test } from "./support/phone";
import { LANGUAGES } from "./support/tours";
import { CONVERSATION, DIALOG, MESSAGE_BOX } from "./support/window";

const online = (command: string): Reply => ({ calls: [["bash", { command, network: true }]] });
const times = (text: string, words: string) => text.split(words).length - 1;

test("F60 a phone follows a run through a blind relay, catches up after a gap, and an answer counts once", async ({
  phone,
  app,
  model,
  computer,
}) => {
  const { internet } = phone;
  await phone.pair();
  expect(phone.page.url()).toBe(internet.page);
  await phone.send("Close the quarter");
  await model.reply(online("echo first >> ledger.txt"));
  await app.sees("echo first", DIALOG);
  await phone.sees("echo first", DIALOG);
  await inspect(phone, "phone/consent");
  await phone.tap("Allow once");
  await app.uncovered();

  const turn = await model.turn();
  turn.write("Invoices are counted.");
  await phone.sees("Invoices are counted.", CONVERSATION);
  internet.cut();
  await phone.sees("Offline.");
  await inspect(phone, "phone/offline");
  turn.write(" Receipts are filed.");
  turn.end(online("echo second >> ledger.txt"));
  await app.sees("echo second", DIALOG);
  internet.mend();
  await phone.sees("echo second", DIALOG);
  await app.click("Allow once");
  await expect.poll(() => phone.page.locator(DIALOG).count()).toBe(0);
  await model.reply({ text: "The books balance." });
  await phone.sees("The books balance. Answered", CONVERSATION);
  const said = /Close the quarter|echo first|Invoices are counted|Receipts are filed|echo second|The books balance/g;
  expect((await phone.text(CONVERSATION)).match(said)).toEqual(said.source.split("|"));
  expect(computer.read("Suppliers/ledger.txt")).toBe("first\nsecond\n");
  expect(await phone.text()).not.toContain("Undo");
  await inspect(phone, "phone/room");

  await phone.page.getByRole("button", { name: "ledger.txt" }).last().tap();
  await phone.sees("second", DIALOG);
  await inspect(phone, "phone/file");
  const recording = Buffer.concat(internet.frames).toString("latin1");
  expect(recording.length).toBeGreaterThan(5000);
  expect(recording).not.toMatch(/quarter|ledger|Invoices|Receipts|balance|My phone|open_room/);

  await computer.majlis("devices", "revoke", "My phone");
  await phone.sees("This device was revoked");
  expect(await phone.text()).not.toContain("ledger");
  await inspect(phone, "phone/revoked");
  await phone.tap("Pair again");
  await phone.sees("Pair with Majlis");
});

test("F66 on the phone, and a message is neither lost nor doubled by a gap or a restart", async ({
  phone,
  app,
  model,
}) => {
  const { internet } = phone;
  await phone.pair();
  await phone.send("Chart it");
  const picture = new URL("/chart.png?words=secret", internet.page);
  await model.reply({ text: `![Totals](${picture.href})\n\n<img src="${picture.href}">` });
  await phone.sees(`Load the picture from ${picture.host}`, CONVERSATION);
  await phone.sees("Answered", CONVERSATION);
  await phone.settle();
  expect(internet.strays).toEqual([]);
  await phone.page.getByRole("button", { name: "Totals" }).tap();
  await expect.poll(() => internet.strays).toContain("/chart.png?words=secret");

  internet.cut();
  await phone.sees("Offline.");
  await phone.send("Add March");
  await phone.sees("nothing was sent");
  await phone.sees("Add March", MESSAGE_BOX);
  await app.restart();
  internet.mend();
  await expect.poll(() => phone.text()).not.toContain("Offline.");
  await phone.tap("Send");
  const turn = await model.turn();
  turn.write("March is in.");
  await phone.sees("March is in.", CONVERSATION);
  expect([times(turn.heard, "Add March"), times(await phone.text(), "Add March")]).toEqual([1, 1]);
  await phone.tap("Stop");
  await phone.sees("Continue", CONVERSATION);
});

test("the phone's screens pass axe, a code needs a yes, and the page opens with no network", async ({
  phone,
  computer,
}) => {
  const { page, internet } = phone;
  await page.goto(internet.page);
  await page
    .getByLabel("Pairing code")
    .fill((await computer.majlis("pair", "phone", "Plain")).replace("127.0.0.1", "relay.test"));
  await phone.sees("which has no TLS");
  await inspect(phone, "phone/plain-address");
  await phone.pair();
  await inspect(phone, "phone/new-room");
  await phone.scan("Another");
  await phone.sees("already paired");
  await inspect(phone, "phone/replace");
  await phone.tap("Cancel");
  expect(await computer.majlis("devices", "list")).not.toContain("Another");

  await page.locator(MESSAGE_BOX).fill("Half a thought");
  await page.reload();
  await phone.sees("Half a thought", MESSAGE_BOX);
  await phone.tap(LANGUAGES.en.t.rooms.toggle);
  expect(await phone.text("nav")).not.toMatch(/Library|Agents|Memory/);
  await phone.tap("Always on");
  await phone.sees("Turn it on at the computer");
  await phone.tap(LANGUAGES.en.t.rooms.toggle);
  await phone.tap("Settings");
  for (const language of ["zh", "ar"] as const) {
    await page.getByRole("radio", { name: LANGUAGES[language].name }).tap();
    await phone.sees(LANGUAGES[language].t.link.unpair, DIALOG);
    await inspect(phone, `phone/settings-${language}`);
  }
  expect(computer.read(".majlis/config.toml")).not.toContain('"ar"');

  await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  internet.stop();
  await page.reload();
  await phone.sees(LANGUAGES.ar.t.link.offline);
  await inspect(phone, "phone/out-of-reach-ar");
});
