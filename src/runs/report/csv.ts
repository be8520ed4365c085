import { stringify } from "csv-stringify/sync";
import { sortBy } from "../../engine/lists.ts";

/** These come last, so that every other column is where release 0.1 put it. */
const LATER_COLUMNS = ["solvedLow", "solvedHigh", "endedBecause", "level"];

/** One row for each object. An interval becomes two columns, and other nested data JSON. */
export function csvOf(objects: readonly object[]): string {
  const rows = objects.map((it) => Object.fromEntries(Object.entries(it).flatMap(flattened)));
  return stringify(rows, {
    header: true,
    columns: sortBy([...new Set(rows.flatMap(Object.keys))], (name) => LATER_COLUMNS.indexOf(name)),
    cast: { boolean: String, string: inert },
  });
}

function flattened([name, value]: [string, unknown]): [string, unknown][] {
  if (!name.endsWith("Interval")) return [[name, value]];
  const ends = Array.isArray(value) ? value : [];
  return ["Low", "High"].map((end, index) => [name.replace("Interval", end), ends[index]]);
}

/** A spreadsheet would run text that begins like a formula. A negative number is not text. */
function inert(text: string): string {
  return /^(\s*[=+\-@]|[\t\r])/.test(text) ? `'${text}` : text;
}
