import { expect, test, vi } from "vitest";
import type { Attachment, Presence, RoomId } from "../api/bindings";
import { createDraft, type Draft } from "../composer/draft";
import { press, showWith } from "../testing/window";
import { useSend } from "./useSend";

function Sender({ room, draft, onSent }: { room: RoomId; draft: Draft; onSent: () => void }) {
  const send = useSend(room, draft);
  return <button onClick={() => void draft.send(send).then(onSent)}>Send</button>;
}

/** Gives the method that carried the message, and the files that are left in the draft. */
async function send(room: RoomId, presence: Presence, attachments: Attachment[] = []) {
  const draft = createDraft({ text: "Hello", attachments }, () => Promise.resolve());
  const onSent = vi.fn();
  const { calls } = showWith(<Sender room={room} draft={draft} onSent={onSent} />, { always_on: { presence } });
  await press("Send");
  await vi.waitUntil(() => onSent.mock.calls.length, { timeout: 10_000 });
  return [calls.at(-1)?.[0], draft.store.getState().attachments];
}

test.for([
  ["always-on", "here", "send"],
  ["always-on", "off", "tell"],
  ["worker-3", "elsewhere", "tell"],
  ["watchdog", "elsewhere", "send"],
  ["ordinary", "off", "send"],
] as const)("a message to %s, with the room %s, goes by %s", async ([room, presence, method]) => {
  expect(await send(room, presence)).toEqual([method, []]);
});

test("files that cannot be passed on stay in the draft", async () => {
  const files = [{ path: "/staged/offer.pdf" } as Attachment];
  expect(await send("always-on", "elsewhere", files)).toEqual(["tell", files]);
});
