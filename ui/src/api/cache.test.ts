import { QueryObserver } from "@tanstack/react-query";
import { afterEach, expect, test, vi } from "vitest";
import { createCache, followAlwaysOn, keys } from "./cache";

afterEach(() => vi.useRealTimers());

test("a storm of changes reloads only what is on show, a few times, and ends on the last state", async () => {
  vi.useFakeTimers();
  const cache = createCache();
  let state = 0;
  const load = vi.fn(() => new Promise((answer) => setTimeout(answer, 200, state)));
  const hidden = vi.fn(() => state);
  const shown = new QueryObserver(cache, { queryKey: [...keys.alwaysOn, "jobs"], queryFn: load });
  shown.subscribe(() => {});
  await cache.prefetchQuery({ queryKey: [...keys.alwaysOn, "outbox"], queryFn: hidden });

  const follow = followAlwaysOn(cache);
  while (++state < 200) {
    follow([{ cursor: state, event: { type: "always_on" } }]);
    await vi.advanceTimersByTimeAsync(10);
  }
  expect(shown.getCurrentResult().data).toBeGreaterThan(0);
  follow([{ cursor: state, event: { type: "always_on" } }]);
  await vi.advanceTimersByTimeAsync(5000);
  expect(shown.getCurrentResult().data).toBe(200);
  expect(load.mock.calls.length).toBeLessThan(8);
  expect(hidden).toHaveBeenCalledOnce();
});
