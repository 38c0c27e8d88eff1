import i18next from "i18next";
import { afterEach, expect, test } from "vitest";
import { agentFile } from "../testing/agents";
import { ANALYST, ledgerLine } from "../testing/messages";
import { addresseesOf, matching, mentionAtEnd } from "./mentions";

afterEach(() => i18next.changeLanguage("en"));

test.each([
  ["@", ""],
  ["Ask @ana", "ana"],
  ["请＠分析", "分析"],
  ["(@contract ch", "contract ch"],
  ["`a` and @wri", "wri"],
  ["Write to sales@exam", null],
  ["120 chairs @ ", null],
  ["Run `npm i @sco", null],
  ["```\n@decor", null],
  ["@analyst\nThen", null],
])("the mention at the end of %j is %j", (text, typed) => {
  expect(mentionAtEnd(text)).toBe(typed);
});

const AGENTS = [
  agentFile("analyst"),
  agentFile("broken", { origin: "custom", profile: null }),
  agentFile("reviewer", { origin: "edited" }),
];
const offered = (typed: string) => matching(addresseesOf(AGENTS, []), typed).map(({ handle }) => handle);

test("the commander, usable agents and workers on a task are offered, and an edited agent in the user's own words", () => {
  const ledger = [
    ledgerLine("worker-1", { member: ANALYST }),
    ledgerLine("worker-2"),
    ledgerLine("worker-3", { state: "done" }),
  ];
  expect(addresseesOf(AGENTS, ledger).map(({ handle, description }) => [handle, description])).toEqual([
    ["commander", "Leads the room, and decides who does what."],
    ["analyst", "Works through tables and figures, and shows how it got each number."],
    ["reviewer", "What reviewer does"],
    ["worker-2", "Brief of worker-2"],
  ]);
});

test("a name that starts as typed comes first, and a finished mention matches nothing", () => {
  expect([offered("AN"), offered("analyst ")]).toEqual([["analyst", "commander"], []]);
});

test.each([
  ["zh", "分析"],
  ["ar", "محلل"],
])("in %s a bundled agent is found by either spelling", async (language, typed) => {
  await i18next.changeLanguage(language);
  expect([offered(typed), offered("analy")]).toEqual([["analyst"], ["analyst"]]);
});
