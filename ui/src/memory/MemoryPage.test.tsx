import { fireEvent, screen } from "@testing-library/react";
import { expect, test } from "vitest";
import type { Memory, MemoryEntry } from "../api/bindings";
import { ANALYST } from "../testing/messages";
import { visible } from "../testing/text";
import { showWith } from "../testing/window";
import { MemoryPage } from "./MemoryPage";

const entry = (text: string, part: Partial<Memory> = {}): MemoryEntry => ({
  memory: {
    id: text,
    owner: null,
    text,
    author: "user",
    at: new Date(2020, 2, 5).getTime(),
    room: null,
    audience: null,
    is_withheld: false,
    ...part,
  },
  room_title: null,
  is_in_prompt: false,
});

const textsOf = (parts: HTMLElement[]) => parts.map((part) => visible(part.textContent).replace(/\s/g, " "));

test("the profile comes first, then the commander's notes, then each agent's", async () => {
  const memories = [
    entry("a", { owner: ANALYST }),
    entry("b", { owner: "commander" }),
    entry("c"),
    entry("d", { owner: ANALYST }),
  ];
  showWith(<MemoryPage />, { memories });
  const headings = textsOf(await screen.findAllByRole("heading", { level: 2 }));
  expect(headings).toEqual(["About you", "Commander’s notes", "Analyst’s notes"]);
  expect(textsOf(screen.getAllByRole("listitem")).map((text) => text[0])).toEqual(["c", "b", "a", "d"]);
});

test("an older entry names its audience, and has no link to a room that is gone", async () => {
  showWith(<MemoryPage />, { memories: [entry("Note.", { author: ANALYST, room: "gone", audience: "sales" })] });
  expect(textsOf(await screen.findAllByRole("listitem"))).toEqual([
    "Note.Found when neededBy Analyst · Mar 5, 2020 · Only for sales · From a deleted room",
  ]);
});

test("an export goes to the path that the system's picker gives", async () => {
  const pickSavePath = (name: string) => Promise.resolve(`/home/me/${name}`);
  const { calls } = showWith(<MemoryPage />, { memories: [entry("a")] }, { pickSavePath });
  fireEvent.click(await screen.findByRole("button", { name: "Export…" }));
  await expect.poll(() => calls).toContainEqual(["export_memory", { path: "/home/me/Memory.md" }]);
});
