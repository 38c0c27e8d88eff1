import { expect, test } from "vitest";
import { createApi, type Said } from "../api/bindings";
import { confirmSends } from "./confirmSends";
import { createLink, type Line } from "./link";
import { refuse } from "./trouble";

const YES: Said = { text: "Yes", attachments: [] };

/** A host with one room that already holds the same words. Its link is lost at every send. */
async function flakyHost(arrives: boolean) {
  const rooms = new Map([["old", [YES]]]);
  const viewOf = (said: Said[]) => ({
    page: {
      has_earlier: false,
      messages: said.map((one, seq) => ({ seq, author: "user", body: { kind: "said", ...one } })),
    },
  });
  const link = createLink(() => {
    let close = () => {};
    const lost = new Promise<void>((resolve) => (close = resolve));
    const call: Line["call"] = (method, params) => {
      const { room = "new", said } = params as { room?: string; said: Said };
      if (method === "open_room") return Promise.resolve(viewOf(rooms.get(room)!));
      if (method === "list_rooms") return Promise.resolve([...rooms.keys()].map((id) => ({ room: { id } })));
      if (arrives) rooms.set(room, [...(rooms.get(room) ?? []), said]);
      close();
      return refuse({ kind: "link_lost" });
    };
    return Promise.resolve({ call, lost, close, follow: () => Promise.resolve() });
  });
  await link.subscribe(() => {});
  const api = createApi(confirmSends(link));
  await api.listRooms("", 0);
  return { api, rooms };
}

test("a message that arrived though its answer was lost counts as sent, once", async () => {
  const { api, rooms } = await flakyHost(true);
  await api.send("old", YES);
  await api.listRooms("", 0);
  expect(await api.startRoom("", YES, null)).toEqual({ id: "new" });
  expect(Object.fromEntries(rooms)).toEqual({ old: [YES, YES], new: [YES] });
});

test("one that did not arrive fails, and is not taken for an earlier one with the same words", async () => {
  const { api } = await flakyHost(false);
  await expect(api.send("old", YES)).rejects.toMatchObject({ reason: "notSent" });
  await api.listRooms("", 0);
  await expect(api.startRoom("", YES, null)).rejects.toMatchObject({ reason: "notSent" });
});
