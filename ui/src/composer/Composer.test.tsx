import { QueryClientProvider } from "@tanstack/react-query";
import { fireEvent, render, screen } from "@testing-library/react";
import { Tooltip } from "radix-ui";
import { expect, test } from "vitest";
import { BackendContext, type Backend } from "../api/backend";
import { createCache } from "../api/cache";
import { agentFile } from "../testing/agents";
import { Composer } from "./Composer";
import { createDraft } from "./draft";

/** A composer with the list of addressees open after `text`. */
async function mentionAfter(text: string) {
  const agents = () => Promise.resolve({ agents: [agentFile("analyst"), agentFile("tutor")], tools: [] });
  const backend = { api: { agents }, host: { onFileDrag: () => () => {} } } as unknown as Backend;
  const draft = createDraft({ text, attachments: [] }, () => Promise.resolve());
  render(
    <BackendContext value={backend}>
      <QueryClientProvider client={createCache()}>
        <Tooltip.Provider>
          <Composer draft={draft} placeholder="" workspace={null} onSend={() => Promise.resolve()}>
            {null}
          </Composer>
        </Tooltip.Provider>
      </QueryClientProvider>
    </BackendContext>,
  );
  fireEvent.click(screen.getByRole("button", { name: "Address an agent" }));
  await screen.findByRole("option", { name: /Tutor/ });
  return { box: screen.getByRole("textbox"), text: () => draft.store.getState().text };
}

test("the arrows go round the list, and Enter completes the name instead of sending", async () => {
  const { box, text } = await mentionAfter("请");
  fireEvent.keyDown(box, { key: "ArrowUp" });
  expect(box.getAttribute("aria-activedescendant")).toBe(screen.getByRole("option", { name: /Tutor/ }).id);
  fireEvent.keyDown(box, { key: "Enter", keyCode: 13 });
  expect([text(), screen.queryByRole("listbox")]).toEqual(["请 @tutor ", null]);
});

test("the keys of an input method leave the list alone, and Escape closes it", async () => {
  const { box, text } = await mentionAfter("");
  for (const key of ["ArrowDown", "Enter", "Escape"]) fireEvent.keyDown(box, { key, keyCode: 229 });
  expect(screen.getByRole("option", { selected: true }).textContent).toContain("Commander");
  fireEvent.keyDown(box, { key: "Escape", keyCode: 27 });
  expect([text(), screen.queryByRole("listbox")]).toEqual(["@", null]);
});
