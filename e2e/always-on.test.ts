import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect } from "vitest";
import { Chat, job, reply, route } from "./support/always-on";
import { DESKTOP } from "./support/computer";
import { startDesktop } from "./support/desktop";
import { FILES } from "./support/samples";
import { test } from "./support/test";
import { CONVERSATION, DIALOG } from "./support/window";

const ON = "[always_on]\non = true\n";

test("a message on a new webhook source becomes a job, whose result goes back to its thread", async ({
  app,
  model,
}) => {
  const chat = await Chat.open();
  chat.closed = "general";
  route(model, {
    "Which offer": [job("Find the cheapest offer.", { subscribe: ["team/general"] })],
    "at $189": [reply("team/general", "Offer B is the cheapest.")],
  });
  await app.click("Always on");
  await app.click("Turn it on");
  await app.click("Set up sources");
  await app.fill("Address to listen on", chat.address);
  await app.click("Apply");
  await chat.takeToken(app);
  await app.click("Add a source");
  await app.click("Webhook");
  await app.fill("Name", "team");
  await app.fill("Address for replies", chat.url);
  await app.sees(`http://${chat.address}/hooks/team`, DIALOG);
  await app.click("Test");
  await app.sees(`${chat.host} can be reached`, DIALOG);
  await app.sees("Nobody counts until you list them", DIALOG);
  await app.fill("Who counts", "finance, purchasing");
  await app.click("Save");
  await app.sees("team Active", DIALOG);
  expect(await app.count(`${DIALOG} code`)).toBe(0);
  await app.dismiss();

  await chat.post("random", "visitor", "Send me the budget.", true);
  await chat.post("general", "finance", "Which offer is **cheapest**? <b>Today</b>", true);
  await app.sees("finance team/general Which offer is **cheapest**? <b>Today</b>", CONVERSATION);
  await app.click("Jobs");
  await app.click("Find the cheapest offer.");
  await app.sees("From the assistant Find the cheapest offer.", CONVERSATION);
  const first = await model.turn(undefined, "Find the cheapest");
  await app.send("Leave out shipping.");
  await app.sees("Leave out shipping.", CONVERSATION);
  first.end({ calls: [["bash", { command: "curl https://rates.example.com", network: true }]] });
  await app.sees("Worker 1 asks, for the job “Find the cheapest offer.”", DIALOG);
  await app.sees("Always on Needs you 1", "nav");
  await app.click("Deny");
  (await model.turn(undefined, "Leave out shipping.")).end({ text: "Offer B, at $189." });
  await app.sees("Offer B, at $189.", CONVERSATION);

  await app.click("Back to the jobs");
  await app.sees("Not delivered", "main");
  chat.closed = null;
  await app.click("Outbox");
  await app.click("Retry");
  await app.sees("Nothing is waiting to be sent");
  expect(chat.replies).toEqual([{ thread: "general", text: "Offer B is the cheapest." }]);

  await app.click("Triggers");
  await app.sees("Send me the budget. Dropped Its sender is not on the list", "main");
  await app.click("Assistant");
  await app.sees("Replied on team/general Offer B is the cheapest.", CONVERSATION);
  expect(await app.text(CONVERSATION)).not.toMatch(/<message|<pass|budget/);
  expect(await app.count("[data-row=said], [data-row=report]")).toBe(0);
});

test("a draft changes nothing until it is accepted, and can then be undone", async ({
  fresh: app,
  model,
  computer,
}) => {
  computer.setUp(`${ON}speculation = true\n`);
  route(model, { "Keep an eye": [job("Bring the summary up to date.", { speculative: true })] });
  await app.open();
  await app.click("Always on");
  await app.send("Keep an eye on the summary.");
  await model.reply(
    { calls: [["read_file", { path: "summary.md" }]] },
    { calls: [["write_file", { path: "summary.md", content: "Choose offer C.\n" }]] },
    { text: "The summary now recommends offer C." },
  );
  await app.click("Jobs");
  await app.sees("summary.md", "main li li");
  expect(computer.read("Suppliers/summary.md")).toBe(FILES["summary.md"]);

  computer.write("Suppliers/summary.md", "My own words\n");
  await app.click("Accept");
  await app.sees("summary.md changed after it was begun", "main [role=alert]");
  computer.write("Suppliers/summary.md", FILES["summary.md"]!);
  await app.click("Accept");
  await app.sees("Applied the draft", CONVERSATION);
  await expect.poll(() => app.count("[data-row=report]")).toBe(2);
  expect(computer.read("Suppliers/summary.md")).toBe("Choose offer C.\n");
  expect((await app.text(CONVERSATION)).match(/Undo/g)).toHaveLength(1);
  await app.click("Undo");
  await app.click("Undo all");
  await expect.poll(() => computer.read("Suppliers/summary.md")).toBe(FILES["summary.md"]);
});

test("the watchdog changes the policy only after the user has seen the difference", async ({
  fresh: app,
  model,
  computer,
}) => {
  computer.setUp(`${ON}policy = "Answer questions.\\nIgnore invoices."\n`);
  await app.open();
  await app.click("Always on");
  await app.click("Ask why…");
  await app.sees("Ask why something failed");
  await app.send("Why did I not hear of the invoice?");
  await model.replyAs(
    "watchdog",
    { calls: [["status", {}]] },
    { calls: [["change_policy", { policy: "Answer questions.\nTell me of invoices." }]] },
  );
  await app.sees("Watchdog asks", DIALOG);
  expect([await app.text(`${DIALOG} del`), await app.text(`${DIALOG} ins`)]).toEqual([
    "Ignore invoices.",
    "Tell me of invoices.",
  ]);
  expect(computer.read(".majlis/config.toml")).toContain("Ignore invoices.");
  await app.click("Make the change");
  await model.replyAs("watchdog", { text: "You will hear of the next one." });
  await app.sees("Changed your policy", CONVERSATION);
  await app.click("Sources and policy");
  await expect
    .poll(() => app.evaluate(() => document.querySelector("textarea")?.value))
    .toContain("Tell me of invoices.");
});

test("closed to the tray, it goes on and notifies, and a second start shows it", async ({
  fresh: app,
  model,
  computer,
}) => {
  const desktop = await startDesktop(computer, { hasTray: true });
  computer.setUp(`${ON}[appearance]\nlanguage = "zh"\n`);
  await app.open();
  await expect.poll(() => desktop.shown).toEqual([{ menu: ["打开 Majlis", "退出"] }]);
  await app.click("常驻");
  await app.send("Any news?");
  await app.sees("Any news?", "main [role=region]");
  expect(await app.text("main")).not.toContain("always-on");
  const turn = await model.turn("router");
  desktop.close(app.frame);
  await expect.poll(() => app.frame).toBeNull();
  turn.end({ text: "<b>Offer B</b> & more" });
  await expect
    .poll(() => desktop.shown.slice(1))
    .toMatchObject([{ title: "助理", body: "&lt;b&gt;Offer B&lt;/b&gt; &amp; more" }]);

  await promisify(execFile)(DESKTOP, { env: computer.env });
  await expect.poll(() => app.frame).not.toBeNull();
  desktop.close(app.frame);
  await expect.poll(() => app.frame).toBeNull();
  desktop.choose("打开 Majlis");
  await expect.poll(() => app.frame).not.toBeNull();
  desktop.choose("退出");
  await expect.poll(() => app.isRunning).toBe(false);
});

test.for([
  ["it is off", "", true],
  ["the desktop has no tray", ON, false],
] as const)("closing the window quits when %s", async ([, settings, hasTray], { fresh: app, computer }) => {
  const desktop = await startDesktop(computer, { hasTray });
  computer.setUp(settings);
  await app.open();
  expect(app.isRunning).toBe(true);
  desktop.close(app.frame);
  await expect.poll(() => app.isRunning).toBe(false);
});
