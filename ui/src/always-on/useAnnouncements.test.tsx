import { expect, test, vi } from "vitest";
import type { Notice } from "../api/bindings";
import { showAlwaysOn, showRoom } from "../shell/navigation";
import { showWith } from "../testing/window";
import { useAnnouncements } from "./useAnnouncements";

function Announcer() {
  useAnnouncements();
  return null;
}

const NOTICE: Notice = { kind: "needs_you", subject: "worker-3", detail: "Raise the limit.", at: 0 };

test.each<[string, () => void, { hasFocus?: boolean; is_silent?: boolean }, boolean]>([
  ["in another job's room", () => showRoom("worker-4"), {}, true],
  ["in the job's room", () => showRoom("worker-3"), {}, false],
  ["at the board", () => showAlwaysOn("jobs"), {}, false],
  ["in another program", () => showAlwaysOn("jobs"), { hasFocus: false }, true],
  ["in quiet hours", () => showRoom(null), { is_silent: true }, false],
])("whether a job's notice is announced to a user who is %s", (_, go, { hasFocus = true, is_silent = false }, told) => {
  vi.spyOn(document, "hasFocus").mockReturnValue(hasFocus);
  const notify = vi.fn(() => Promise.resolve());
  go();
  showWith(<Announcer />, {}, { notify }).emit({ type: "notice", notice: NOTICE, is_silent });
  expect(notify.mock.calls).toEqual(told ? [["Worker 3 needs you", "Raise the limit."]] : []);
});
