import { expect, test } from "vitest";
import type { Said } from "../api/bindings";
import { NO_TERMS } from "../terms/terms";
import { createDraft } from "./draft";

function typed(text: string) {
  const stored = { text: "" };
  const draft = createDraft({ text: "", attachments: [] }, (said) => Promise.resolve((stored.text = said.text)));
  draft.setText(text);
  return { draft, stored };
}

test("a failed send puts the words back, ahead of what was typed since", async () => {
  const { draft, stored } = typed("first");
  const sending = draft.send(() => Promise.reject(new Error("no model")));
  draft.setText("second");
  await sending;
  expect(draft.store.getState()).toMatchObject({ text: "first\nsecond", error: new Error("no model") });
  await expect.poll(() => stored.text).toBe("first\nsecond");
});

test("what is typed during a send outlives the clearing of the stored draft", async () => {
  const { draft, stored } = typed("first");
  const sending = draft.send(() => Promise.resolve((stored.text = "")));
  draft.setText("second");
  await sending;
  expect(stored.text).toBe("second");
});

test("pressing Enter twice sends once, and blank text is never sent", async () => {
  const { draft } = typed("task");
  const sent: string[] = [];
  const send = () => draft.send(({ text }) => Promise.resolve(sent.push(text)));
  await Promise.all([send(), send()]);
  draft.setText(" \n");
  await send();
  expect(sent).toEqual(["task"]);
});

test("terms wait out a message that joins a run, survive a failed send, and go with one run only", async () => {
  const { draft } = typed("steer");
  const terms = { ...NO_TERMS, max_steps: 3 };
  const sent: Said["terms"][] = [];
  const deliver = (said: Said) => Promise.resolve(sent.push(said.terms));
  draft.setTerms(terms);
  await draft.send(deliver, true);
  draft.setText("task");
  await draft.send(() => Promise.reject(new Error("no model")));
  await draft.send(deliver);
  draft.setText("another");
  await draft.send(deliver);
  expect(sent).toEqual([undefined, terms, undefined]);
});

test("the next message's opening is left in the draft, and gives way if the send fails", async () => {
  const { draft, stored } = typed("@analyst first");
  await draft.send(() => Promise.reject(new Error("no model")), false, "@analyst ");
  expect(draft.store.getState().text).toBe("@analyst first");
  await draft.send(() => Promise.resolve(), false, "@analyst ");
  expect(stored.text).toBe("@analyst ");
});
