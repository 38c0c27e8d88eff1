export const REPEATS = ["daily", "weekdays", "weekly", "hourly", "once", "cron"] as const;

/** A schedule's `when`, as its controls hold it. Each keeps its value while another kind of repeat is looked at. */
export interface Timetable {
  repeat: (typeof REPEATS)[number];
  /** As 08:30. */
  time: string;
  /** As cron counts, from 0 for Sunday. */
  weekday: string;
  minute: string;
  /** As 2027-03-01. */
  date: string;
  cron: string;
}

export function toTimetable(when: string): Timetable {
  const blank: Timetable = { repeat: "cron", time: "09:00", weekday: "1", minute: "0", date: "", cron: when };
  const [, date, at] = /^(\d{4}-\d\d-\d\d) (\d\d:\d\d)$/.exec(when) ?? [];
  if (date && at) return { ...blank, repeat: "once", date, time: at, cron: "" };
  const [, minute, hour, days] = /^(\d\d?) (\d\d?|\*) \* \* (\*|1-5|[0-6])$/.exec(when) ?? [];
  if (!minute || !hour || !days) return blank;
  if (hour === "*") return days === "*" ? { ...blank, repeat: "hourly", minute } : blank;
  const time = `${hour.padStart(2, "0")}:${minute.padStart(2, "0")}`;
  if (days === "*" || days === "1-5") return { ...blank, repeat: days === "*" ? "daily" : "weekdays", time };
  return { ...blank, repeat: "weekly", time, weekday: days };
}

export function toWhen({ repeat, time, weekday, minute, date, cron }: Timetable): string {
  const at = time.split(":").map(Number).reverse().join(" ");
  return {
    daily: `${at} * * *`,
    weekdays: `${at} * * 1-5`,
    weekly: `${at} * * ${weekday}`,
    hourly: `${Number(minute)} * * * *`,
    once: `${date} ${time.padStart(5, "0")}`,
    cron,
  }[repeat];
}
