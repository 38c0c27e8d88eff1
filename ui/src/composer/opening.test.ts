import { expect, test } from "vitest";
import { agentFile } from "../testing/agents";
import { TUTOR } from "../testing/messages";
import { isBareOpening, nextOpening } from "./opening";

const AGENTS = ["analyst", "tutor", "Contract", "Contract checker"].map((name) => agentFile(name));

test.each([
  ["@analyst total these", "@analyst "],
  [" ＠Analyst请算一下", "@analyst "],
  ["@contract checker is this fair?", "@Contract checker "],
  ["@analyst write to sales@tutor.example, @analyst", "@analyst "],
  ["@analyst @tutor what do you think?", ""],
  ["@analyst tell @commander", ""],
  ["@analyst help @worker-2", ""],
  ["Ask @analyst", ""],
  ["@analysts hello", ""],
  ["@commander hello", ""],
  ["", ""],
])("after %j, the next message begins %j", (text, opening) => {
  expect(nextOpening(text, AGENTS, "commander")).toBe(opening);
});

test("the agent that has the floor needs no mention", () => {
  expect(["@tutor why?", "@analyst why?"].map((text) => nextOpening(text, AGENTS, TUTOR))).toEqual(["", "@analyst "]);
});

test("a mention alone says nothing", () => {
  const texts = ["@analyst ", "@Contract checker", "@analyst ?", "@nobody", ""];
  expect(texts.map((text) => isBareOpening(text, AGENTS))).toEqual([true, true, false, false, false]);
});
