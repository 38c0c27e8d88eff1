/** Making one takes far longer than using it. */
const formats = new Map<string, Intl.NumberFormat>();

/** Western digits in every language, to match the paths, line numbers and output beside them. */
export function formatNumber(value: number, language: string | undefined, options: Intl.NumberFormatOptions) {
  const key = JSON.stringify([language, options]);
  if (!formats.has(key)) formats.set(key, new Intl.NumberFormat(language, { ...options, numberingSystem: "latn" }));
  return formats.get(key)!.format(value);
}

const UNITS = ["byte", "kilobyte", "megabyte", "gigabyte"];

export function formatBytes(bytes: number, language: string) {
  const power = Math.min(UNITS.length - 1, Math.floor(Math.log10(Math.max(bytes, 1)) / 3));
  return formatNumber(bytes / 1000 ** power, language, {
    style: "unit",
    unit: UNITS[power],
    unitDisplay: power === 0 ? "long" : "short",
    maximumFractionDigits: 1,
  });
}

export const formatTokens = (tokens: number, language: string) =>
  formatNumber(tokens, language, { notation: "compact", maximumSignificantDigits: 3 });

/** As providers write it, in every language. A small sum keeps its digits, so that it never reads as free. */
export const formatDollars = (dollars: number) =>
  formatNumber(dollars, "en", {
    style: "currency",
    currency: "USD",
    ...(dollars > 0 && dollars < 0.01 && { maximumSignificantDigits: 2 }),
  });

/** In its largest unit and the next, such as "4m 12s". */
export function formatDuration(milliseconds: number, language: string) {
  const seconds = Math.max(1, Math.round(milliseconds / 1000));
  const minutes = Math.floor(seconds / 60);
  const part = (value: number, unit: string) =>
    formatNumber(value, language, { style: "unit", unit, unitDisplay: "narrow" });
  if (minutes === 0) return part(seconds, "second");
  if (minutes < 60) return `${part(minutes, "minute")} ${part(seconds % 60, "second")}`;
  return `${part(Math.floor(minutes / 60), "hour")} ${part(minutes % 60, "minute")}`;
}

/** `day` is a local date, as 2027-01-31. */
export const formatDay = (day: string, language: string) =>
  new Date(`${day}T12:00`).toLocaleDateString(language, { month: "short", day: "numeric", numberingSystem: "latn" });

/** `at` is in milliseconds since 1970. The year is left out while it is this one. */
export function formatDate(at: number, language: string) {
  const date = new Date(at);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString(language, { year, month: "short", day: "numeric", numberingSystem: "latn" });
}

/** The time of day, after the date unless that is today. */
export function formatMoment(at: number, language: string) {
  const [date, now] = [new Date(at), new Date()];
  return date.toLocaleString(language, {
    ...(date.toDateString() !== now.toDateString() && { month: "short", day: "numeric" }),
    ...(date.getFullYear() !== now.getFullYear() && { year: "numeric" }),
    hour: "numeric",
    minute: "2-digit",
    numberingSystem: "latn",
  });
}
