import { expect } from "vitest";
import { Computer } from "./support/computer";
import { inspect } from "./support/inspect";
import { test } from "./support/test";
import { LANGUAGES, TOURS } from "./support/tours";
import { CONVERSATION, DIALOG } from "./support/window";

test.for(TOURS)(
  "a machine is paired, named in its work and revoked, in %s at %i px",
  async ([language, width, ...themes], { fresh: app, model, hub, computer, onTestFinished }) => {
    const { t } = LANGUAGES[language];
    const check = (screen: string) => inspect(app, `${language}-${width}/${screen}`, themes);
    const laptop = new Computer(model, hub);
    onTestFinished(() => laptop.remove());
    computer.setUp(`[appearance]\nlanguage = "${language}"\n[link]\nlisten = "127.0.0.1:0"\non = true\n`);
    await app.open();
    await app.resize(width, 780);
    await app.visit(t.settings.devices.title, "h3");
    const invite = async (kind: string, name: string) => {
      await app.click(t.devices.pair);
      await app.click(kind);
      await app.fill(t.devices.name, name);
      await app.click(t.devices.makeCode);
      await app.find(`${DIALOG} code`);
    };
    await invite(t.devices.kind.phone, "My phone");
    await check("pair-phone");
    await app.click(t.common.cancel);
    await invite(t.devices.kind.machine, "laptop");
    const code = /--code "(.+)"/.exec(await app.text(`${DIALOG} code`))![1]!;
    laptop.start("daemon", "--folder", laptop.workspace, "--code", code);
    await app.click(t.devices.done);
    await app.sees(laptop.workspace, DIALOG);
    await check("devices");
    await app.dismiss();

    await app.send("Leave a note on the laptop");
    await model.reply(
      { calls: [["write_file", { machine: "laptop", path: "note.txt", content: "Call Omar." }]] },
      { text: "Left." },
    );
    await app.sees(t.devices.onMachine.replace("{{machine}}", "laptop").replace(/[:：].*/, ""), CONVERSATION);
    await app.click("note.txt laptop");
    await app.sees("Call Omar.");
    await expect(app.control(t.files.reveal)).rejects.toThrow();
    await check("file-on-machine");
    if (await app.count(DIALOG)) await app.dismiss();

    await app.visit(t.settings.devices.title, "h3");
    await app.click(t.devices.revokeNamed.replace("{{name}}", "laptop"));
    await app.click(t.devices.revoke);
    await app.sees(t.devices.none, DIALOG);
  },
);

test("a new member joins with a code and no key, works here and in the team's rooms, and is revoked", async ({
  fresh: app,
  model,
  hub,
  computer,
  onTestFinished,
}) => {
  const server = new Computer(model, hub);
  onTestFinished(() => server.remove());
  server.setUp("[link]\non = true\n");
  const address = await server.listen("serve", "--workspace", server.workspace);
  await server.majlis("devices", "set", "--address", address);
  computer.write(".majlis/config.toml", `workspace = "${computer.workspace}"\n`);
  await app.open();
  await app.click("Join a team with a code");
  await app.fill("Pairing code", await server.majlis("pair", "member", "Ana"));
  await app.click("Join");
  await app.sees("This computer", "nav");
  await app.send("Think it over here");
  await model.reply({ text: "Thought over." });
  await app.sees("Thought over. Answered", CONVERSATION);
  await app.click("Settings");
  await app.click("Team");
  await app.sees("Joined as Ana", DIALOG);
  await app.sees("In use", DIALOG);
  await inspect(app, "team/settings");
  await app.dismiss();

  model.title = "Shared plan";
  await app.click("Team");
  await app.sees(LANGUAGES.en.t.newRoom.title, "h1");
  await app.send("Plan it together");
  await model.reply({ text: "Planned." });
  await app.sees("Planned. Answered", CONVERSATION);
  expect(await app.text("nav")).not.toContain("Supplier review");
  expect([server, computer].map((one) => one.sql("SELECT count(*) FROM rooms WHERE title = 'Shared plan'"))).toEqual([
    "1",
    "0",
  ]);
  await inspect(app, "team/room");

  await server.majlis("devices", "revoke", "Ana");
  await app.sees("This device was revoked");
  await app.click("Back to this computer");
  await app.sees("Supplier review", "nav");
  await app.click("Settings");
  await app.click("Team");
  await app.click("Leave…");
  await app.click("Leave the team");
  await app.sees("Pairing code", DIALOG);
});
