import { act } from "@testing-library/react";
import { beforeEach, expect, test } from "vitest";
import type { Package, PackageOffer } from "../api/bindings";
import { fill, pageText, press, showWith } from "../testing/window";
import { useOffering } from "./offering";
import { PackagesSection } from "./PackagesSection";

const tools = (is_approved: boolean, part: Partial<Package> = {}): Package => ({
  name: "tools",
  address: "https://git.example.com/tools",
  commit: "0123456789",
  is_on: true,
  skills: ["memo"],
  programs: [],
  dependencies: { command: "npm ci\u202e", is_approved },
  ...part,
});

beforeEach(() => useOffering.setState(useOffering.getInitialState()));

test.each([
  ["Install with dependencies", true],
  ["Install without them", false],
])("the command is shown in full before “%s”", async (button, dependencies) => {
  useOffering.setState({ offer: { id: "1", package: tools(false), changes: null } });
  const { calls } = showWith(<PackagesSection />, { packages: [], accept_package: [] });
  expect(pageText()).toContain("npm ci\\u{202e}");
  await press(button);
  await expect.poll(() => calls).toContainEqual(["accept_package", { offer: "1", dependencies }]);
});

test("an update shows what comes and goes, and does not ask again about an approved command", async () => {
  const offer: PackageOffer = {
    id: "2",
    package: tools(true, { skills: ["letter"] }),
    changes: { before: tools(true), commits: ["Rename it"], files: [["letter/SKILL.md", "added"]], count: 1 },
  };
  useOffering.setState({ offer });
  const { calls } = showWith(<PackagesSection />, { packages: [], accept_package: [] });
  expect(pageText()).toContain("New skillsletterSkills that gomemo");
  expect(pageText()).not.toContain("npm ci");
  await press("Update");
  await expect.poll(() => calls).toContainEqual(["accept_package", { offer: "2", dependencies: true }]);
});

test("a fetch that was cancelled is dropped, and its late answer is not shown", async () => {
  let answer: (offer: PackageOffer) => void;
  const offer_package = new Promise((resolve) => (answer = resolve));
  const { calls } = showWith(<PackagesSection />, { packages: [], offer_package });
  await fill("Git address", "https://git.example.com/tools");
  await press("Look inside");
  await press("Cancel");
  await expect.poll(() => calls).toContainEqual(["drop_package_offer", {}]);
  await act(() => Promise.resolve(answer({ id: "1", package: tools(false), changes: null })));
  expect(pageText()).toContain("No packages yet");
});
