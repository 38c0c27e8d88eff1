import { screen } from "@testing-library/react";
import { beforeEach, expect, test } from "vitest";
import type { MarketSkill, Skill } from "../api/bindings";
import { fill, pageText, press, showWith } from "../testing/window";
import { SkillsSection } from "./SkillsSection";
import { instructionsOf } from "./skillText";
import { showSkill, useSkillsView } from "./view";

const skill = (name: string, part: Partial<Skill> = {}): Skill => ({
  name,
  tier: "global",
  description: `About ${name}`,
  path: `/home/me/.agents/skills/${name}/SKILL.md`,
  package: null,
  is_on: true,
  shadowed_by: null,
  broken: null,
  contract: null,
  tools: null,
  is_manual: false,
  ...part,
});

beforeEach(() => useSkillsView.setState(useSkillsView.getInitialState()));

test("of 500 skills only a page is drawn, and a search reaches them all", async () => {
  showWith(<SkillsSection />, { skills: Array.from({ length: 500 }, (_, index) => skill(`job-${index}`)) });
  expect(await screen.findAllByRole("listitem")).toHaveLength(10);
  await fill("Search skills", "ABOUT 499");
  expect(screen.getAllByRole("listitem").map(({ textContent }) => textContent)).toEqual(["job-499About job-499"]);
});

test("the folder that the system's picker gives is imported", async () => {
  const answers = { skills: [], import_skill: [skill("memo", { tier: "custom" })] };
  const { calls } = showWith(<SkillsSection />, answers, { pickFolder: () => Promise.resolve("/home/me/memo") });
  await press("Import a folder…");
  await expect.poll(pageText).toContain("About memo");
  expect(calls).toContainEqual(["import_skill", { path: "/home/me/memo" }]);
});

test("a global skill can be copied, but neither edited nor deleted", async () => {
  showSkill(skill("memo"));
  const { calls } = showWith(<SkillsSection />, { skills: [skill("memo")], skill_text: "", import_skill: [] });
  await screen.findByRole("heading", { name: "memo" });
  expect(screen.queryByRole("button", { name: /Edit|Delete/ })).toBeNull();
  await press("Copy to your own skills");
  await expect.poll(() => calls).toContainEqual(["import_skill", { path: skill("memo").path }]);
});

test("the market offers to install what is absent, and to update what differs", async () => {
  const offer = (name: string, installed: string | null): MarketSkill => ({
    name,
    description: "",
    version: "2.0",
    is_bundled: false,
    installed,
  });
  const market = [offer("new", null), offer("old", "1.0"), offer("same", "2.0")];
  const { calls } = showWith(<SkillsSection />, { skills: [], market, install_skill: market });
  screen.getByRole("radio", { name: "Market" }).click();
  await press("Update: old");
  expect(screen.getAllByRole("listitem").map(({ textContent }) => textContent)).toEqual([
    "new2.0Install",
    "old1.0 → 2.0Update",
    "same2.0Installed",
  ]);
  await expect.poll(() => calls).toContainEqual(["install_skill", { name: "old" }]);
});

test("the instructions are what follows the front matter, rules and all", () => {
  expect(instructionsOf("---\r\ndescription: d\r\n---\r\nOne\n\n---\nTwo\n")).toBe("One\n\n---\nTwo");
});
