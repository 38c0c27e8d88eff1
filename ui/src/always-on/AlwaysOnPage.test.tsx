import { fireEvent, screen, waitFor } from "@testing-library/react";
import { expect, test } from "vitest";
import type { AlwaysOnStatus, Job, Presence, Trigger } from "../api/bindings";
import { pageText, press, showWith } from "../testing/window";
import { AlwaysOnPage } from "./AlwaysOnPage";
import { JobScreen } from "./jobs/JobScreen";

const status = (presence: Presence): AlwaysOnStatus => ({
  presence,
  problem: null,
  has_hook_token: false,
  sources: [],
  secrets: [],
});

const job = (number: number, state: Job["state"]): Job => ({
  id: `worker-${number}`,
  task: `Task ${number}.`,
  source: null,
  threads: [],
  state,
  is_draft: false,
  began: 0,
  ended: null,
  answer: "",
  next: null,
  is_undelivered: false,
});

const trigger = (number: number): Trigger => ({
  number,
  source: "team",
  thread: "team/general",
  sender: "ana",
  text: "<b>Hello</b>",
  is_addressed: false,
  at: 0,
  fate: "not_addressed",
  jobs: [],
});

const sees = (text: string) => waitFor(() => expect(pageText()).toContain(text), { timeout: 10_000 });

test("a room that is off and has never been used is introduced", async () => {
  showWith(<AlwaysOnPage tab="jobs" />, { always_on: status("off"), jobs: [], notices: [] });
  await sees("An assistant that keeps watch for you");
  expect(screen.queryByRole("tablist")).toBeNull();
});

test("a job that needs the user stays in reach while the room is off", async () => {
  const { calls } = showWith(<AlwaysOnPage tab="jobs" />, {
    always_on: status("off"),
    jobs: [job(1, "needs_you")],
    notices: [],
  });
  await sees("It is off, so nothing is watched.");
  await press("Put aside: Worker 1");
  await waitFor(() => expect(calls).toContainEqual(["stop_job", { job: "worker-1" }]));
});

test("the board's next page skips the closed jobs alone, and shows no job twice", async () => {
  const closed = Array.from({ length: 50 }, (_, index) => job(50 - index, "done"));
  const { calls } = showWith(<AlwaysOnPage tab="jobs" />, {
    always_on: status("elsewhere"),
    jobs: [job(51, "running"), ...closed],
    notices: [],
  });
  fireEvent.click(await screen.findByText("Show more", {}, { timeout: 10_000 }));
  await waitFor(() => expect(calls).toContainEqual(["jobs", { skip: 50 }]));
  await waitFor(() => expect(screen.getByText<HTMLButtonElement>("Show more").disabled).toBe(false));
  expect(document.querySelectorAll("li")).toHaveLength(51);
});

test("the log gives a dropped trigger's reason, keeps its words as text, and pages from the oldest shown", async () => {
  const page = Array.from({ length: 100 }, (_, index) => trigger(250 - index));
  const { calls } = showWith(<AlwaysOnPage tab="triggers" />, {
    always_on: status("elsewhere"),
    jobs: [],
    notices: [],
    triggers: page,
  });
  await sees("<b>Hello</b>DroppedIt was not addressed to the assistant");
  page.splice(0, 100, trigger(150));
  fireEvent.click(screen.getByText("Show more"));
  await sees("t150");
  expect(calls).toContainEqual(["triggers", { source: null, before: 151 }]);
});

test("a job that has no room yet says that it waits", async () => {
  const missing = Promise.reject(Object.assign(new Error(), { kind: "room_missing", room: "worker-2" }));
  missing.catch(() => {});
  showWith(<JobScreen id="worker-2" />, { jobs: [job(2, "queued")], open_room: missing });
  await sees("Its steps appear here once it begins.");
  expect(screen.queryByRole("alert")).toBeNull();
});
