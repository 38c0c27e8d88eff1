import { expect, test, vi } from "vitest";
import { fill, press, showWith } from "../testing/window";
import { NO_TERMS } from "./terms";
import { TermsDialog } from "./TermsDialog";

test("an audience alone is a term of a new room, and a blank one is none", async () => {
  const onSave = vi.fn();
  showWith(<TermsDialog opensRoom terms={NO_TERMS} onSave={onSave} onPlan={vi.fn()} onClose={vi.fn()} />, {});
  for (const typed of [" Cedar ", " "]) {
    await fill("Who else will read this room (optional)", typed);
    await press("Save");
  }
  expect(onSave.mock.calls).toEqual([[{ ...NO_TERMS, audience: "Cedar" }], [undefined]]);
});
