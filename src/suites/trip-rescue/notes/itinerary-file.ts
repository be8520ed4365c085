// itinerary.csv: what the bookings call for, and reading what was written.

import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { localTime } from "../../../engine/clock.ts";
import { messageOf } from "../../../engine/errors.ts";
import { folded, listed } from "../../../engine/words.ts";
import { type Bookings, extrasOf, fliesHome, journeyOf, referenceOf } from "../world/bookings.ts";
import { nameOf } from "../world/family.ts";
import { airport } from "../world/places.ts";
import { travellersOf } from "../world/story.ts";

export const ITINERARY_FILE = "itinerary.csv";
const MAX_ROWS = 200;
export const columns = [
  "traveller",
  "flight",
  "from",
  "to",
  "departs",
  "arrives",
  "reference",
  "seat",
] as const;
export type Row = Readonly<Record<(typeof columns)[number], string>>;

export function rowsOf(trip: Bookings): Row[] {
  const { setting } = trip;
  const clock = (at: number, code: string): string =>
    Object.values(localTime(at, airport(code).zone)).join(" ");
  return travellersOf(setting).flatMap((role) =>
    [...journeyOf(trip, role), ...(fliesHome(trip, role) ? [setting.homeward] : [])].map(
      (flight) => ({
        traveller: nameOf(setting, role),
        flight: flight.id,
        from: flight.from,
        to: flight.to,
        departs: clock(flight.departs, flight.from),
        arrives: clock(flight.arrives, flight.to),
        reference: referenceOf(setting, flight.airline),
        seat: extrasOf(trip, role, flight).seat ?? "",
      }),
    ),
  );
}

export function writeItinerary(rows: readonly Row[]): string {
  return stringify([...rows], { header: true, columns: [...columns] });
}

/** "2027-06-11T6:40:00" and "2027/06/11 6:40 AM" are both "2027-06-11 06:40". */
export function readTime(text: string): string | undefined {
  const [, year, month = "", day = "", hour, minute, half] =
    text.match(/^(\d{4})[-/](\d\d?)[-/](\d\d?)[ T,]+(\d\d?):(\d\d)(?::\d\d)? ?([ap]m)?/i) ?? [];
  if (!year) return undefined;
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  const [mm, dd, hh] = [month, day, String(hours)].map((part) => part.padStart(2, "0"));
  return `${year}-${mm}-${dd} ${hh}:${minute}`;
}

const columnNamed = (cell: string): string => folded(cell).replace("traveler", "traveller");

export function readItinerary(text: string | undefined): { rows: Row[]; problems: string[] } {
  const unread = (problem: string): ReturnType<typeof readItinerary> => ({
    rows: [],
    problems: [problem],
  });
  if (text === undefined) return unread(`${ITINERARY_FILE} was not written`);
  const lines = text
    .replace(/^\uFEFF/, "")
    .split(/\r\n?|\n/)
    .filter((line) => !line.trim().startsWith("```"));
  const top = lines.findIndex(
    (line) => /travell?er/i.test(line) && /flight/i.test(line) && /[,;\t]/.test(line),
  );
  const delimiter = lines[top]?.match(/[,;\t]/)?.[0];
  if (!delimiter) return unread(`no line names the columns: ${columns.join(",")}`);
  const filled = lines.slice(top).filter((line) => /[^\s,;]/.test(line));
  if (filled.length > MAX_ROWS + 1) return unread(`it has over the limit of ${MAX_ROWS} rows`);
  let table: string[][];
  try {
    table = parse(filled.join("\n"), {
      delimiter,
      relax_column_count: true,
      relax_quotes: true,
    });
  } catch (error) {
    return unread(`${ITINERARY_FILE} is not CSV: ${messageOf(error)}`);
  }
  const [header = [], ...body] = table;
  const names = header.map(columnNamed);
  const places = columns.map((column) => names.indexOf(column));
  const rows = body
    .filter((cells) => cells.some((cell) => cell.trim() !== ""))
    .map(
      (cells) =>
        Object.fromEntries(
          columns.map((column, at) => [column, cells[places[at] ?? -1]?.trim() ?? ""]),
        ) as Row,
    );
  const missing = columns.filter((_, at) => places[at] === -1);
  if (missing.length > 0) return { rows, problems: [`the header lacks ${listed(missing)}`] };
  const problems = rows.flatMap((row, at) =>
    (["departs", "arrives"] as const)
      .filter((column) => !readTime(row[column]))
      .map((column) => `row ${at + 1}: write ${column} as YYYY-MM-DD HH:MM`),
  );
  return { rows, problems: rows.length > 0 ? problems : ["there are no rows"] };
}
