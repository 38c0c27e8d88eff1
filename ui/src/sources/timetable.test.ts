import { expect, test } from "vitest";
import { toTimetable, toWhen } from "./timetable";

test.each([
  ["5 8 * * *", { repeat: "daily", time: "08:05" }],
  ["30 17 * * 1-5", { repeat: "weekdays", time: "17:30" }],
  ["0 0 * * 0", { repeat: "weekly", time: "00:00", weekday: "0" }],
  ["15 * * * *", { repeat: "hourly", minute: "15" }],
  ["2027-03-01 09:00", { repeat: "once", date: "2027-03-01", time: "09:00" }],
  ["15 * * * 1-5", { repeat: "cron" }],
  ["30 8 * * 0-4", { repeat: "cron" }],
  ["*/5 9 1 * *", { repeat: "cron" }],
])("%s is shown with the controls that suit it, and saved unchanged", (when, shown) => {
  expect(toTimetable(when)).toMatchObject(shown);
  expect(toWhen(toTimetable(when))).toBe(when);
});
