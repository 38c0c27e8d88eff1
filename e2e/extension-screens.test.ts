import { Key } from "selenium-webdriver";
import {
  addLedgers,
  commit,
  GOAL,
  GUEST_COMMAND,
  NEEDS,
  OFFICE_TOOLS,
  PLANNED,
  RECONCILING,
  SERVER_SETTINGS,
  skillText,
} from "./support/extensions";
import { inspect } from "./support/inspect";
import { test } from "./support/test";
import { LANGUAGES, TOURS } from "./support/tours";
import { CONVERSATION, DIALOG } from "./support/window";

const SECTION = `${DIALOG} h3`;
const ARMED = `${DIALOG} form > :last-child button:enabled`;

test.for(TOURS)(
  "the screens for skills, packages and plans pass axe and fit, in %s at %i px",
  async ([language, width, ...themes], { fresh: app, model, computer }) => {
    const { t } = LANGUAGES[language];
    const check = (screen: string) => inspect(app, `${language}-${width}/${screen}`, themes);
    computer.setUp(`[appearance]\nlanguage = "${language}"\n`);
    addLedgers(computer);
    computer.write(".agents/skills/board-minutes/SKILL.md", skillText("Turns notes into the board’s minutes."));
    computer.write(".agents/skills/tidy-folder/SKILL.md", skillText("Sorts files by year."));
    computer.write(".agents/skills/expenses/SKILL.md", "Check each receipt.\n");
    const tools = commit(computer, "office-tools", "Count offers", { ...OFFICE_TOOLS, ...NEEDS });
    const market = commit(computer, "team-skills", "List the skills", {
      "market.json": JSON.stringify({ version: 1, skills: [{ name: "travel-claim", version: "1.2.0" }] }),
      "travel-claim/SKILL.md": skillText("Fills in a travel claim from receipts."),
    });
    await app.open();
    await app.resize(width, 780);

    await app.visit(t.settings.packages.title, SECTION);
    await app.sees(t.packages.none);
    await check("packages-empty");
    await app.fill(t.packages.address, tools + Key.ENTER);
    await app.sees("npm install", "pre");
    await check("package-offer");
    await app.click(t.packages.without.install);
    await app.sees(t.packages.dependencies.missing);
    await check("packages");
    commit(computer, "office-tools", "Add a skill for price lists", {
      "skills/price-list/SKILL.md": skillText("Keeps the price list current."),
    });
    await app.click(t.packages.dependencies.later);
    await app.sees("skills/price-list/SKILL.md");
    await check("package-update");
    await app.click(t.packages.without.update);
    await app.sees(t.packages.dependencies.missing);

    await app.click(t.settings.skills.title);
    await app.click(t.skills.new);
    await app.fill(t.agents.field.name, "weekly report");
    await app.fill(t.skills.field.description, "For Friday's report: what was ordered, and what is late.");
    await app.fill(t.agents.field.instructions, "List the late orders first.");
    await check("skill-new");
    await app.click(t.common.save);
    await app.sees("List the late orders first.", ".prose");
    await app.click(t.common.back);
    await app.sees("what was ordered");
    await check("skills");
    await app.reveal("tidy-folder");
    await check("skills-global");
    await app.fill(t.skills.search, "spreadsheet");
    await app.click("sheet-report");
    await app.find(".prose li");
    await check("skill");
    await app.click(t.common.back);
    await app.click(t.common.clearSearch);
    await app.click(t.skills.view.market);
    await app.fill(t.packages.address, market + Key.ENTER);
    await app.sees("1.2.0");
    await check("market");
    await app.click(`${t.common.install}: travel-claim`);
    await app.dismiss();

    await app.visit(t.agents.title);
    await app.click(t.agents.new);
    await app.click("travel-claim");
    await check("agent-skills");
    await app.shortcut("n");

    await app.write(GOAL);
    await app.click(t.terms.title);
    await app.click(t.terms.data.title);
    await check("data-run");
    await app.click(t.terms.data.plan);
    await check("plan-goal");
    model.title = JSON.stringify({ steps: [], missing: "No file gives the exchange rates." });
    await app.click(t.plans.submit);
    await app.sees("exchange rates", DIALOG);
    await check("plan-empty");
    await app.click(t.common.back);
    model.title = PLANNED;
    await app.click(t.plans.submit);
    await app.sees(t.plans.fits_goal.passed, DIALOG);
    await check("plan");
    await app.dismiss();

    model.title = "Invoices and payments";
    computer.write("Suppliers/late-orders/SKILL.md", skillText("Lists the orders that are late.", "Run late.sh."));
    computer.write("Suppliers/late-orders/late.sh", "grep -h 'Delivery' offers/*.md\n");
    await app.click(t.composer.send);
    await model.reply({ calls: [["use_skill", { name: "reconcile-tables" }]] }, RECONCILING, {
      calls: [["save_skill", { path: "late-orders" }]],
    });
    await app.find(ARMED);
    await check("consent-skill");
    await app.click(t.consent.saveSkill);
    await model.reply(RECONCILING);
    await app.sees(t.raise.repeats.title, CONVERSATION);
    await check("repeat");
  },
);

test.for(TOURS)(
  "the screens for connectors and other agents pass axe and fit, in %s at %i px",
  async ([language, width, ...themes], { fresh: app, model, computer }) => {
    const { t } = LANGUAGES[language];
    const check = (screen: string) => inspect(app, `${language}-${width}/${screen}`, themes);
    computer.setUp(`[appearance]\nlanguage = "${language}"\n`);
    await app.open();
    await app.resize(width, 780);

    await app.visit(t.settings.connectors.title, SECTION);
    await app.click(t.connectors.add);
    await app.fill(t.agents.field.name, "Archive");
    await app.fill(t.model.address, `http://${model.host}/mcp`);
    await app.click(t.connectors.more);
    await check("connector-remote");
    await app.click(t.connectors.remote.submit);
    await app.sees(t.connectors.always.none);
    await check("connector-failed");
    await app.click(t.common.back);
    await app.click(t.connectors.paste.open);
    await app.click(t.connectors.paste.label);
    await app.paste("UTF8_STRING", SERVER_SETTINGS);
    await check("connector-paste");
    await app.click(t.connectors.paste.submit);
    await app.sees(t.connectors.local.warning);
    await check("connector-local");
    await app.click(t.connectors.local.submit);
    await app.sees(t.connectors.state.running);
    await app.click(t.common.back);
    await check("connectors");

    await app.click(t.settings.guests.title);
    await app.click(t.guests.add);
    await app.fill(t.agents.field.name, "scribe");
    await app.fill(t.agents.field.description, "Writes notes and minutes.");
    await app.fill(t.program.command, GUEST_COMMAND);
    await check("guest-form");
    await app.click(t.guests.submit);
    await app.sees(t.guests.found);
    await check("guests");
    await app.dismiss();

    await app.send("Tell the suppliers, and have the choice noted");
    await model.reply({ calls: [["custom_demo__echo", { message: "We have chosen offer C.\nThank you for yours." }]] });
    await app.find(ARMED);
    await check("consent-connector");
    await app.click(t.consent.always);
    await model.reply({ calls: [["custom_demo__trigger-elicitation-request", {}]] });
    await app.sees(t.consent.decline, ARMED);
    await check("consent-form");
    await app.click(t.consent.decline);
    await model.reply({ calls: [["dispatch_to", { agent: "scribe", task: "Note the choice." }]] });
    await app.sees(t.consent.once, ARMED);
    await check("consent-guest");
    await app.click(t.consent.once);
    await model.reply({ text: "The suppliers have been told, and the choice is noted." });
    await app.sees(t.run.reason.answered, CONVERSATION);
    await check("connector-steps");

    await app.visit(t.settings.connectors.title, SECTION);
    await app.click("demo");
    await app.sees(t.connectors.always.revoke);
    await check("connector");
    await app.click(`${t.connectors.prompts.use}: args-prompt`);
    await check("connector-prompt");
    await app.click(t.common.cancel);
    await app.dismiss();
    await app.visit(t.agents.title);
    await app.reveal(t.guests.bring);
    await check("agents-guest");
  },
);
