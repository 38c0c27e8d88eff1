import { renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Key } from "selenium-webdriver";
import { expect } from "vitest";
import { inspect } from "./support/inspect";
import { addContracts, BY_WORDS, scriptedEmbedder, withContracts } from "./support/knowledge";
import { MODEL } from "./support/model";
import { test } from "./support/test";
import { vectorOf } from "./support/vectors";
import { CONVERSATION, DIALOG, type AppWindow } from "./support/window";

const SEARCH = "Search your files and past conversations";
const HITS = "main ul[aria-label=Results] li";

const atRest = (app: AppWindow) => expect.poll(() => app.count("[role=progressbar]")).toBe(0);

test("a folder is added, read and searched, and is kept current while the window is open", async ({
  fresh: app,
  computer,
}) => {
  addContracts(computer);
  computer.setUp(BY_WORDS);
  await app.open();
  await app.click("Library");
  await app.fill("Or type its path", `~/Nowhere${Key.ENTER}`);
  await app.sees("Nowhere", "[role=alert]");
  await app.fill("Or type its path", `~/Contracts${Key.ENTER}`);
  await app.sees("Contracts ~/Contracts 3 files", "main li");
  await atRest(app);
  await app.sees("1 file was not read in full");
  await app.sees("signed-copy.pdf It is damaged", "main li");

  await app.fill(SEARCH, "castors");
  await app.sees("supply-agreement.pdf Page 2", HITS);
  expect(await app.text(`${HITS} mark`)).toBe("castors");
  await app.click("supply-agreement.pdf");
  await app.sees("The warranty runs for five years", DIALOG);
  await app.find(`${DIALOG} img[alt="Page 2"]`);
  await app.dismiss();

  await app.fill(SEARCH, "photocopier");
  await app.sees("Nothing matches “photocopier”");
  computer.write("Contracts/service.md", "The photocopier is serviced twice a year.");
  await app.sees("service.md The photocopier is serviced twice a year.", HITS);

  await app.click("Clear the search");
  await app.sees("4 files", "main li");
  await app.click("Remove Contracts");
  await app.sees("Add the folders that you look things up in");
  expect(computer.has("Contracts/service.md")).toBe(true);
  await app.click("Undo");
  await app.sees("4 files", "main li");

  await app.close();
  renameSync(join(computer.home, "Contracts"), join(computer.home, "Moved"));
  await app.open();
  await app.click("Library");
  await app.sees("Contracts Missing", "main li");
  await inspect(app, "library-missing");
});

test("the download is announced before the first folder, unless search by meaning is off", async ({ app, hub }) => {
  await app.visit("Library");
  await app.sees("about 130 MB from huggingface.co");
  await app.click("Search by meaning");
  await expect.poll(() => app.text("main")).not.toContain("huggingface.co");
  expect(hub.starts).toEqual([]);
});

test("a provider's model is chosen, fails, is tried again with progress, and then finds by meaning", async ({
  app,
  model,
  computer,
}) => {
  addContracts(computer);
  await app.click("Settings");
  await app.sees("embedding model. Change On this computer", DIALOG);
  await app.click("Change: Search model");
  await app.click("Other address");
  await app.fill("Address", `${model.url}${Key.ENTER}`);
  await app.click(`${MODEL}-mini`);
  await app.click("Test and connect");
  await app.sees(`embedding model. Change ${MODEL}-mini`, DIALOG);
  await app.dismiss();

  model.embed = () => Promise.resolve({ status: 400, message: "The model is not loaded" });
  await app.click("Library");
  await app.sees(`Their text is sent to ${model.host}`);
  await app.fill("Or type its path", `~/Contracts${Key.ENTER}`);
  await app.sees("The model is not loaded", "[role=alert]");

  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  model.embed = (texts) => released.then(() => texts.map(vectorOf));
  await app.click("Try again");
  await app.sees("Preparing search by meaning… 0 of");
  release();
  await atRest(app);
  await app.fill(SEARCH, "guarantee");
  await app.sees("supply-agreement.pdf Page 2", `${HITS}:first-child`);
});

test("turning search by meaning off pauses it, even while the provider stalls", async ({
  fresh: app,
  model,
  computer,
}) => {
  addContracts(computer);
  computer.setUp(scriptedEmbedder(model));
  model.embed = () => new Promise(() => {});
  await app.open();
  await app.click("Library");
  await app.fill("Or type its path", `~/Contracts${Key.ENTER}`);
  await app.sees("Preparing search by meaning…");
  await app.click("Search by meaning");
  await atRest(app);
  await app.fill(SEARCH, "castors");
  await app.sees("supply-agreement.pdf Page 2", HITS);
});

test("a rebuild asks first, and then prepares every passage again", async ({ fresh: app, model, computer }) => {
  const embedded: string[] = [];
  const timesEmbedded = () => embedded.filter((text) => text.includes("$4,200")).length;
  model.embed = (texts) => {
    embedded.push(...texts);
    return Promise.resolve(texts.map(vectorOf));
  };
  addContracts(computer);
  computer.setUp(scriptedEmbedder(model));
  await app.open();
  await app.click("Library");
  await app.fill("Or type its path", `~/Contracts${Key.ENTER}`);
  await expect.poll(timesEmbedded).toBe(1);
  await atRest(app);

  await app.click("Rebuild…");
  await app.sees("Your files are not changed.", DIALOG);
  await app.click("Rebuild");
  await app.uncovered();
  await expect.poll(timesEmbedded).toBe(2);
  await app.fill(SEARCH, "الضمان");
  await app.sees("عقد الصيانة.md", HITS);
});

test("a citation opens its passage and page, and the conversation is found afterwards", async ({
  fresh: app,
  model,
  computer,
}) => {
  addContracts(computer);
  computer.setUp(withContracts(computer));
  await app.open();
  await app.click("Library");
  await app.sees("3 files", "main li");
  await atRest(app);

  await app.click("New room");
  await app.send("How long are the armchairs covered?");
  await model.reply({ calls: [["search_library", { query: "warranty castors" }]] });
  const turn = await model.turn();
  turn.end({ text: `For five years ${turn.citations[0]}.` });
  await app.sees("Searched the library for warranty castors", CONVERSATION);
  await app.sees("Answered", CONVERSATION);
  expect(await app.count(`${CONVERSATION} a`)).toBe(0);
  await app.click("supply-agreement.pdf Page 2");
  await app.sees("supply-agreement.pdf Page 2", `${DIALOG} h2`);
  await app.sees("It covers the frame, the castors and the gas lift", DIALOG);
  await app.find(`${DIALOG} img[alt="Page 2"]`);
  await app.sees("Show in folder Open", DIALOG);
  expect(await app.count(`${DIALOG}:focus-within`)).toBe(1);
  await app.dismiss();

  await app.click("Library");
  rmSync(join(computer.home, "Contracts/supply-agreement.pdf"));
  await app.sees("2 files", "main li");
  await app.fill(SEARCH, "armchairs");
  await app.click("Supplier review Conversation");
  await app.click("Open the room");
  await app.sees("For five years", CONVERSATION);
  await app.click("supply-agreement.pdf Page 2");
  await app.sees("This source is gone", DIALOG);
  await inspect(app, "passage-gone");
});
