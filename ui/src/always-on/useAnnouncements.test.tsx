import { afterEach, expect, test, vi } from "vitest";
import type { Body, Notice } from "../api/bindings";
import { showAlwaysOn, showRoom } from "../shell/navigation";
import { message } from "../testing/messages";
import { visible } from "../testing/text";
import { showWith } from "../testing/window";
import { useAnnouncements } from "./useAnnouncements";

const NOTICE: Notice = { kind: "needs_you", subject: "worker-3", detail: "Which supplier?", at: 0 };
const ANNOUNCED = [["Worker 3 needs you", "Which supplier?"]];

function Announcer() {
  useAnnouncements();
  return null;
}

function announced({ hasFocus = true, is_silent = false }) {
  vi.spyOn(document, "hasFocus").mockReturnValue(hasFocus);
  const shown: string[][] = [];
  const notify = (title: string, body: string) => Promise.resolve(void shown.push([visible(title), body]));
  showWith(<Announcer />, {}, { notify }).emit({ type: "notice", notice: NOTICE, is_silent });
  return shown;
}

afterEach(() => vi.restoreAllMocks());

test.for([
  ["another job", () => showRoom("worker-4"), ANNOUNCED],
  ["the log", () => showAlwaysOn("triggers"), ANNOUNCED],
  ["that job", () => showRoom("worker-3"), []],
  ["the board", () => showAlwaysOn("jobs"), []],
] as const)("a job's notice is announced only if it is out of sight: with %s on show", ([, show, expected]) => {
  show();
  expect(announced({})).toEqual(expected);
});

test("what is on show behind another program is announced", () => {
  showRoom("worker-3");
  expect(announced({ hasFocus: false })).toEqual(ANNOUNCED);
});

test("a silent notice is never announced", () => {
  expect(announced({ hasFocus: false, is_silent: true })).toEqual([]);
});

test("a request for consent, whose dialog opens in front of the user, is not announced as well", () => {
  vi.spyOn(document, "hasFocus").mockReturnValue(true);
  const notify = vi.fn(() => Promise.resolve());
  showRoom(null);
  const { emit } = showWith(<Announcer />, {}, { notify });
  emit({ type: "message", message: { ...message(1, { kind: "asked" } as Body), room: "worker-3" } });
  emit({ type: "notice", notice: NOTICE, is_silent: false });
  expect(notify).not.toHaveBeenCalled();
  emit({ type: "notice", notice: NOTICE, is_silent: false });
  expect(notify).toHaveBeenCalledOnce();
});
