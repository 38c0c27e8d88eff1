import { Key } from "selenium-webdriver";
import { expect } from "vitest";
import { inspect } from "./support/inspect";
import { ANSWER, TASK } from "./support/samples";
import { addAgent, agentPath, card, dispatch, DRAFT, HAND_OFF, read } from "./support/team";
import { test } from "./support/test";
import { LANGUAGES, TOURS } from "./support/tours";
import { CONVERSATION, DIALOG, PANEL } from "./support/window";

const named = (sentence: string, name: string) => sentence.replace("{{name}}", name);

test.for(TOURS)(
  "the screens for the team and its agents pass axe and fit, in %s at %i px",
  async ([language, width, ...themes], { fresh: app, model, computer }) => {
    const { t } = LANGUAGES[language];
    const check = (screen: string) => inspect(app, `${language}-${width}/${screen}`, themes);
    computer.setUp(`[appearance]\nlanguage = "${language}"\n`);
    addAgent(computer, "Buyer", "Negotiates prices and delivery dates with suppliers.");
    computer.write(agentPath("lawyer"), "---\nmodel: cheap\n---\nRead the contract.\n");
    await app.open();
    await app.resize(width, 780);

    await app.click(t.composer.mention);
    await app.sees(t.bundled.tutor.description, "[role=option]");
    await check("mention-first");
    await app.press(Key.BACK_SPACE);
    await app.send(TASK);
    await model.replyAs("commander", {
      text: "I will have the offers costed, checked and researched at once.",
      calls: [
        dispatch("analyst", "Work out the total cost of each offer in offers/, and compare it with budget.csv."),
        dispatch("reviewer", "Check each offer against the five-week deadline."),
        dispatch("Buyer", "Find out how reliable the three suppliers are."),
      ],
    });
    await model.replyAs("analyst", read("budget.csv"), {
      calls: [["run_worker", { task: "List the prices in offers/" }]],
    });
    await model.replyAs("worker", { text: "$212, $189 and $198." });
    const analyst = await model.turn("analyst");
    await model.replyAs("reviewer", { text: "Offer B misses it by ten days. A and C are in time." });
    await app.sees("ten days", card(2));
    await check("team-working");
    await app.click(t.team.atWork.replace("{{total, number}}", "2"));
    await app.sees("List the prices", PANEL);
    await check("team-ledger");
    await app.click(`${t.bundled.analyst.name} ${t.task.state.working}`);
    await app.sees("budget.csv", "[data-row=step]");
    await check("team-steps");
    await app.click(t.panel.close);

    analyst.end({ calls: [["bash", { command: "curl https://rates.example.com/usd", network: true }]] });
    await app.sees("rates.example.com", DIALOG);
    await model.replyAs("Buyer", {
      calls: [["bash", { command: "curl https://example.com/reviews", network: true }]],
    });
    await app.find(`${DIALOG} button[title]`);
    await expect.poll(() => app.count(`${DIALOG} button:disabled`)).toBe(0);
    await check("team-consent");
    await app.click(t.consent.deny);
    await model.replyAs("analyst", { text: ANSWER });
    await app.sees("example.com/reviews", DIALOG);
    model.failures.push({ status: 400, message: "The request was rejected" });
    await app.click(t.consent.deny);
    await model.replyAs("commander", { text: "Offer C is the one. I could not learn how reliable its supplier is." });
    await app.sees(t.run.reason.answered, CONVERSATION);
    await (await app.find("[data-row=report] [aria-expanded]")).click();
    await app.evaluate(() => document.querySelector("[data-row=report]")!.scrollIntoView());
    await app.sees(t.bundled.analyst.name, "[data-row=report]");
    await check("team-report");
    // Rows far off screen are not in the page, so climb until the card is.
    const climb = (css: string) => {
      const found = document.querySelector(css);
      (found ?? document.querySelector("[data-row]"))!.scrollIntoView();
      return found !== null;
    };
    await expect.poll(() => app.evaluate(climb, card(1))).toBe(true);
    await check("team-answered");
    await app.click(t.common.showMore);
    await check("team-unfolded");

    await app.send("How do I compare such offers myself?");
    await model.replyAs("commander", HAND_OFF);
    await model.replyAs("tutor", { text: "Start with one chair. What does it cost for each year of its warranty?" });
    await app.sees("each year of its warranty", CONVERSATION);
    await app.send("About $40");
    await model.replyAs("tutor", { text: "Right. Now do the same for offer B." });
    await app.sees(named(t.composer.replyAgent, t.bundled.tutor.name));
    await check("team-floor");
    await app.click(t.composer.mention);
    await app.find("[role=option]");
    await check("mention");
    await app.press(Key.BACK_SPACE);

    await app.click(t.floor.take);
    await model.replyAs("commander", {
      calls: [
        ["run_worker", { task: "Collect the delivery terms of all the contracts", wait: false }],
        ...Array.from({ length: 12 }, (_, index) => dispatch("Buyer", `Read contract ${index + 1}.`)),
      ],
    });
    await model.replyAs("worker", { text: "All deliver within 45 days." });
    await app.sees(t.task.showAll.replace("{{total, number}}", "12"), CONVERSATION);
    await check("team-many");
    await app.click(t.composer.stop);

    await app.shortcut("k");
    await app.click(t.agents.title);
    await app.sees(t.agents.broken);
    await check("agents");
    await app.click(named(t.agents.mendFile, "lawyer"));
    await app.sees(t.agents.field.textHint);
    await check("agent-broken");
    await app.click(t.common.cancel);
    model.title = DRAFT;
    await app.fill(t.agents.wish.label, `Checks contracts${Key.ENTER}`);
    await app.sees(t.agents.wish.drafted);
    await check("agent-editor");
    await app.click(t.agents.tools.chosen);
    await app.click(t.ability.bash);
    await check("agent-tools");
    await app.click(t.common.cancel);
    await app.click(t.rooms.actionsFor.replace("{{title}}", "Buyer"));
    await app.click(t.agents.delete);
    await app.sees(named(t.agents.deleted, "Buyer"));
    await check("agent-deleted");
  },
);
