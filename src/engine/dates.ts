/** A calendar date, "2026-12-18". These compare correctly as strings. */
export type Day = string;

const MS_PER_DAY = 86_400_000;
const months =
  "January February March April May June July August September October November December".split(
    " ",
  );
const weekdays = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split(" ");

/** Solvers read dates by the million, and `Number(day.slice(…))` is several times slower. */
function twoDigits(day: Day, at: number): number {
  return (day.charCodeAt(at) - 48) * 10 + day.charCodeAt(at + 1) - 48;
}

function midnightUtc(day: Day): number {
  const year = twoDigits(day, 0) * 100 + twoDigits(day, 2);
  return Date.UTC(year, twoDigits(day, 5) - 1, dayOfMonth(day));
}

export function dayOfMonth(day: Day): number {
  return twoDigits(day, 8);
}

export function addDays(day: Day, days: number): Day {
  // Generators call this by the thousand, and `toISOString` is several times slower.
  const date = new Date(midnightUtc(day) + days * MS_PER_DAY);
  const [month, ofMonth] = [date.getUTCMonth() + 1, date.getUTCDate()];
  return `${date.getUTCFullYear()}-${month < 10 ? "0" : ""}${month}-${ofMonth < 10 ? "0" : ""}${ofMonth}`;
}

export function daysBetween(from: Day, to: Day): number {
  return (midnightUtc(to) - midnightUtc(from)) / MS_PER_DAY;
}

export function isDay(text: string): boolean {
  return /^(19|2\d)\d\d-\d\d-\d\d$/.test(text) && addDays(text, 0) === text;
}

/** 0 is Sunday. */
export function weekday(day: Day): number {
  return new Date(midnightUtc(day)).getUTCDay();
}

/** The first day of the month that is `monthsLater` after this day's. */
export function monthStart(day: Day, monthsLater = 0): Day {
  const start = Date.UTC(Number(day.slice(0, 4)), Number(day.slice(5, 7)) - 1 + monthsLater, 1);
  return new Date(start).toISOString().slice(0, 10);
}

function monthName(day: Day): string {
  return months[Number(day.slice(5, 7)) - 1] ?? "";
}

/** "December 2026" */
export function formatMonth(day: Day): string {
  return `${monthName(day)} ${day.slice(0, 4)}`;
}

/** "Dec 18" */
export function formatShortDay(day: Day): string {
  return `${monthName(day).slice(0, 3)} ${dayOfMonth(day)}`;
}

/** "Fri, Dec 18, 2026" */
export function formatDay(day: Day): string {
  return `${weekdays[weekday(day)]?.slice(0, 3)}, ${formatShortDay(day)}, ${day.slice(0, 4)}`;
}

/** "Friday, December 18, 2026" */
export function formatLongDay(day: Day): string {
  return `${weekdays[weekday(day)]}, ${monthName(day)} ${dayOfMonth(day)}, ${day.slice(0, 4)}`;
}

/** "Dec 18 – 21, 2026" */
export function formatDays(from: Day, to: Day): string {
  const [fromYear, toYear] = [from.slice(0, 4), to.slice(0, 4)];
  const start = fromYear === toYear ? formatShortDay(from) : `${formatShortDay(from)}, ${fromYear}`;
  const end = from.slice(0, 7) === to.slice(0, 7) ? dayOfMonth(to) : formatShortDay(to);
  return `${start} – ${end}, ${toYear}`;
}

/** Reads "2026-12-18", "Dec 18, 2026" or "18 December 2026". "3/4/2026" is ambiguous, so fails. */
export function readDay(text: string): Day | undefined {
  const typed = text.trim().toLowerCase();
  const numeric = typed.match(/^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/);
  const month = months.findIndex((name) => typed.includes(name.slice(0, 3).toLowerCase())) + 1;
  const [year, monthNumber, date] = numeric
    ? numeric.slice(1)
    : [typed.match(/\b\d{4}\b/)?.[0], month, typed.match(/\b(\d\d?)(?:st|nd|rd|th)?\b/)?.[1]];
  const day = `${year}-${String(monthNumber).padStart(2, "0")}-${String(date).padStart(2, "0")}`;
  return isDay(day) ? day : undefined;
}
