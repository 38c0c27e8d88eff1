import { fireEvent, screen } from "@testing-library/react";
import { expect, test, vi } from "vitest";
import type { Library, Passage } from "../api/bindings";
import { visible } from "../testing/text";
import { showWith } from "../testing/window";
import { LibraryPage } from "./LibraryPage";
import { PassageDialog } from "./PassageDialog";

const EMPTY: Library = {
  folders: [],
  troubles: [],
  trouble_count: 0,
  passages: 0,
  embedded: 0,
  work: null,
  problem: null,
};
const text = () => visible(document.body.textContent);

test("the folder that the system's picker gives is added", async () => {
  const { calls } = showWith(
    <LibraryPage />,
    { library: EMPTY },
    { pickFolder: () => Promise.resolve("/home/me/Contracts") },
  );
  fireEvent.click(await screen.findByRole("button", { name: "Browse for a folder…" }));
  await expect.poll(() => calls).toContainEqual(["add_to_library", { path: "/home/me/Contracts" }]);
});

test("the download is counted in bytes as events come, and its bar goes when the library rests", async () => {
  const library: Library = { ...EMPTY, work: { stage: "downloading", done: 0, total: 130e6 } };
  const { emit } = showWith(<LibraryPage />, { library });
  await screen.findByRole("progressbar");
  emit({ type: "library", work: { stage: "downloading", done: 52e6, total: 130e6 } });
  await expect.poll(text).toContain("Downloading the search model…52 MB of 130 MB");
  library.work = null;
  emit({ type: "library", work: null });
  await expect.poll(() => screen.queryByRole("progressbar")).toBeNull();
});

test("a passage's file is opened and shown as the library's, with no room", () => {
  const path = "/home/me/Contracts/lease.docx";
  const passage: Passage = { path, room: null, title: "lease.docx", place: null, text: "Rent", cite: "1" };
  const host = { openFile: vi.fn(() => Promise.resolve()), revealFile: vi.fn(() => Promise.resolve()) };
  showWith(<PassageDialog cite="1" passage={passage} />, {}, host);
  for (const name of ["Open", "Show in folder"]) fireEvent.click(screen.getByRole("button", { name }));
  expect([host.openFile.mock.calls, host.revealFile.mock.calls]).toEqual([[[null, path]], [[null, path]]]);
});
