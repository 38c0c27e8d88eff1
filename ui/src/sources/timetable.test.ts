import { expect, test } from "vitest";
import { toTimetable, toWhen } from "./timetable";

test.for([
  ["0 9 * * *", "daily"],
  ["30 8 * * 1-5", "weekdays"],
  ["5 0 * * 0", "weekly"],
  ["15 * * * *", "hourly"],
  ["2027-03-01 09:00", "once"],
  ["30 8 * * 0-4", "cron"],
  ["15 * * * 1-5", "cron"],
  ["*/10 9 1 * *", "cron"],
])("%s is shown as %s, and is saved unchanged", ([when, repeat]) => {
  const table = toTimetable(when!);
  expect([table.repeat, toWhen(table)]).toEqual([repeat, when]);
});

test("an hour may be typed with one digit", () => {
  expect(toWhen({ ...toTimetable("2027-03-01 09:00"), time: "7:05" })).toBe("2027-03-01 07:05");
});
