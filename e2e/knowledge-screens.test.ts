import { Key } from "selenium-webdriver";
import { expect } from "vitest";
import { inspect } from "./support/inspect";
import { addContracts, REFLECTION, REMEMBERING, scriptedEmbedder, WRITING } from "./support/knowledge";
import { test } from "./support/test";
import { LANGUAGES, TOURS } from "./support/tours";
import { vectorOf } from "./support/vectors";
import { CONVERSATION, DIALOG, PANEL } from "./support/window";

test.for(TOURS)(
  "the screens for the library, documents, memory and lessons pass axe and fit, in %s at %i px",
  async ([language, width, ...themes], { fresh: app, model, computer }) => {
    const { t } = LANGUAGES[language];
    const check = (screen: string) => inspect(app, `${language}-${width}/${screen}`, themes);
    const appearance = `[appearance]\nlanguage = "${language}"\n`;
    addContracts(computer);
    computer.write("Suppliers/torn.docx", "PK\x03\x04 and no more");
    computer.setUp(appearance);
    await app.open();
    await app.resize(width, 780);

    await app.visit(t.library.title);
    await app.sees(t.library.download);
    await check("library-empty");
    await app.shortcut(",");
    await app.sees(t.settings.model.builtInEmbedding, DIALOG);
    await app.evaluate(() => document.querySelector("[role=tabpanel]:not([hidden])")!.scrollTo(0, 400));
    await check("settings-embedding");
    await app.dismiss();
    await app.visit(t.memory.title);
    await app.sees(t.memory.none);
    await check("memory-off");
    await app.close();

    computer.setUp(`${appearance}${scriptedEmbedder(model)}[memory]\nremembers = true\nlearns = true\n`);
    await app.open();
    await app.resize(width, 780);
    await app.visit(t.library.title);
    model.embed = () => Promise.resolve({ status: 400, message: "The model is not loaded" });
    await app.fill(t.folder.typed, `~/Contracts${Key.ENTER}`);
    await app.sees("The model is not loaded", "[role=alert]");
    await check("library-problem");
    let release = () => {};
    const released = new Promise<void>((resolve) => (release = resolve));
    model.embed = (texts) => released.then(() => texts.map(vectorOf));
    await app.click(t.common.retry);
    await app.sees(t.library.stage.embedding);
    await check("library-working");
    release();
    await expect.poll(() => app.count("[role=progressbar]")).toBe(0);
    await app.click(t.library.add);
    await app.sees(t.library.addTitle, DIALOG);
    await check("library-add");
    await app.dismiss();
    await app.fill(t.library.search, "warranty الضمان");
    await app.sees("الضمان", "mark");
    await check("library-hits");

    await app.shortcut("n");
    await app.send("@analyst How long are the chairs covered? Write it up.");
    await model.replyAs("analyst", REMEMBERING, WRITING, { calls: [["search_library", { query: "warranty الضمان" }]] });
    const turn = await model.turn("analyst");
    const cite = (name: string) => turn.citations.find((link) => link.includes(name));
    turn.end({
      text: `The chairs are covered for five years ${cite("page 2")}, fabric excepted.\n\nأما ضمان الصيانة فمدته سنتان ${cite("عقد")} من تاريخ التسليم.`,
    });
    await app.sees(t.run.reason.answered, CONVERSATION);
    await check("citations");
    await app.click(`supply-agreement.pdf ${t.place.page.replace("{{number}}", "2")}`);
    await app.find(`${DIALOG} img`);
    await check("passage");
    await app.dismiss();

    await app.click(t.run.review);
    const shown = {
      "review.pdf": "img",
      "review.docx": ".prose td",
      "costs.xlsx": ".sheet td",
      "briefing.pptx": "figure li",
    };
    for (const [file, part] of Object.entries(shown)) {
      await app.click(file);
      await app.find(`:is(${PANEL}) ${part}`);
      await check(`preview-${file.split(".")[1]}`);
      await app.click(t.files.back);
    }
    await app.click(t.files.folder);
    await app.click("torn.docx");
    await app.sees(t.files.unreadable, PANEL);
    await check("preview-unreadable");
    await app.click(t.panel.close);
    await app.uncovered();

    await app.visit(t.memory.title);
    await app.sees(t.memory.state.inPrompt);
    await check("memory");
    await app.click(t.memory.add);
    await app.fill(t.memory.field, t.memory.example);
    await check("memory-add");

    model.reflection = REFLECTION;
    await app.visit(t.agents.title);
    await app.click(t.lessons.reflect);
    await app.find("article ins");
    await app.click(`${t.lessons.revert}: ${t.lessons.profile}`);
    await app.sees(t.lessons.state.reverted);
    await app.evaluate(() => document.querySelector("main section:last-of-type")!.scrollIntoView());
    await check("lessons");
  },
);
