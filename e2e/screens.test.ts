import { Key } from "selenium-webdriver";
import { expect } from "vitest";
import { inspect } from "./support/inspect";
import { MODEL } from "./support/model";
import { ANSWER, EDITING, MIXED_SCRIPTS, READING } from "./support/samples";
import { test } from "./support/test";
import { LANGUAGES, TOURS } from "./support/tours";
import { CONVERSATION } from "./support/window";

test.for(TOURS)(
  "every screen passes axe and fits, in %s at %i px",
  async ([language, width, ...themes], { fresh: app, model, computer }) => {
    const { t, name } = LANGUAGES[language];
    const check = (screen: string) => inspect(app, `${language}-${width}/${screen}`, themes);

    await app.open();
    await app.resize(width, 780);
    await app.click(name);
    await app.sees(t.model.local);
    expect(await app.evaluate(() => document.dir)).toBe(language === "ar" ? "rtl" : "ltr");
    await check("providers");
    await app.click(t.local.title);
    await app.sees(t.local.recommended);
    await check("local-models");
    await app.click(t.common.back);

    await app.click("Azure");
    await app.fill(t.model.resource, "contoso");
    await app.sees("https://contoso.openai.azure.com/");
    await check("azure");
    await app.click(t.common.back);

    model.key = "right-9c1d";
    await app.click(t.model.other);
    await app.fill(t.model.address, model.url);
    await app.fill(t.model.key, `wrong-key-4f2a${Key.ENTER}`);
    await app.sees("4f2a", "[role=alert]");
    await check("key-refused");
    await app.fill(t.model.key, model.key + Key.ENTER);
    await app.click(`${MODEL} `);
    await check("models");
    await app.click(t.model.connect);
    await app.fill(t.folder.typed, "~/Suppliers");
    await check("folder");
    await app.click(t.folder.use);
    await app.sees(t.examples.documents.first);
    expect(computer.read(".majlis/config.toml")).not.toContain(model.key);
    await check("new-room");

    await app.click(t.examples.documents.first);
    await app.click(t.composer.send);
    await model.reply(READING, EDITING, {
      calls: [
        ["grep_files", { pattern: "Warranty" }],
        ["read_file", { path: "offers/offer-d.md" }],
        ["bash", { command: "wc -l offers/*.md" }],
        ["write_file", { path: "totals.csv", content: "Offer,Total\nA,25440\nB,22680\nC,23760\n" }],
      ],
    });
    const turn = await model.turn();
    await app.send("Thanks");
    await app.click(t.tool.bash.done.replace("{{subject}}", "wc"));
    await app.sees("total", "pre");
    await check("running");
    await app.click(t.tool.bash.done.replace("{{subject}}", "wc"));
    await app.settle();
    turn.end({ text: ANSWER });
    await model.reply({ text: MIXED_SCRIPTS });
    await app.sees(t.run.reason.answered, CONVERSATION);
    await app.find(".katex");
    await app.find(".hljs-number");
    await check("answered");

    await app.click(t.run.review);
    await app.sees("totals.csv", "aside, [role=dialog]");
    await check("changes");
    await app.click("summary.md");
    await app.find("ins");
    await check("diff");
    await app.click(t.files.back);
    await app.click(t.files.folder);
    await app.sees("budget.csv");
    await check("folder-browser");
    await app.click("budget.csv");
    await app.sees("Lighting", "td");
    await check("table");
    await app.click(t.files.back);
    await app.click(t.panel.tasks);
    await app.sees(t.team.noTasks);
    await check("no-tasks");
    await app.click(t.panel.close);

    model.key = "changed";
    await app.send("Again");
    await app.sees(t.run.reason.model_error, CONVERSATION);
    await app.click(t.rooms.actions);
    await check("menu");
    await app.click(t.rooms.rename);
    await check("rename");
    await app.dismiss();
    await app.shortcut("k");
    await app.find("[role=option]");
    await check("palette");
    await app.click(t.rooms.delete);
    await app.sees(t.rooms.deleteTitle);
    await check("delete");
    await app.dismiss();

    await app.click(t.run.modelSettings);
    for (const section of ["limits", "appearance", "data"] as const) {
      await app.click(t.settings[section].title);
      await app.sees(t.settings[section].hint);
      await check(`settings-${section}`);
    }
    await app.click(t.settings.web.title);
    await app.click(t.settings.web.allow);
    await app.click("Brave");
    await app.fill(t.model.key, `search-key-77b0${Key.ENTER}`);
    await app.sees("77b0");
    await check("settings-web");
    await app.dismiss();

    await app.shortcut("b");
    await check("rooms-toggled");
  },
);
