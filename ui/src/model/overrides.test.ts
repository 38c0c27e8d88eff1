import { expect, test } from "vitest";
import type { ModelSettings } from "../api/bindings";
import { fromTyped, overrideIn, toTyped } from "./overrides";

const NONE = { context_window: null, price: null };
const model = (name: string): ModelSettings => ({ base_url: "https://example.com", api: null, name, ...NONE });

test("empty fields override nothing, and a price of zero is kept", () => {
  const free = { context_window: 8192, price: { input: 0, output: 0, cache_read: null, cache_write: null } };
  expect([NONE, free].map((overrides) => fromTyped(toTyped(overrides)))).toEqual([NONE, free]);
});

test("an override reaches the model in each of its roles, and no other", () => {
  const models = { main: model("a"), fallbacks: [model("b")], cheap: model("a"), picture: null, embedding: null };
  const { main, fallbacks, cheap } = overrideIn(models, model("a"), { ...NONE, context_window: 8192 });
  expect([main, ...fallbacks, cheap].map((each) => each?.context_window)).toEqual([8192, null, 8192]);
});
