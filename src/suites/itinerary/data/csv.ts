import { Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { CsvError, parse } from "csv-parse";
import { parse as parseWhole } from "csv-parse/sync";
import { UsageError } from "../../../engine/errors.ts";
import { minimaBy } from "../../../engine/lists.ts";
import { listed } from "../../../engine/words.ts";
import { GARBLED, isGarbled, streamText } from "./text-file.ts";

const delimiters = [",", ";", "\t", "|"];
const lineEnds = ["\r\n", "\n", "\r"];
/** Titles and notes may come before the header. */
const LINES_SEARCHED_FOR_HEADER = 20;

/** A cell that cannot be read. `readCsv` adds the file and line. */
export class BadCell extends Error {}

/** One row. It is valid only during the call that it is passed to. */
export interface Row<Column extends string> {
  text(column: Column): string;
  number(column: Column): number;
}

interface Header {
  readonly line: number;
  readonly delimiter: string;
  readonly width: number;
  /** Where each wanted column is, or -1. */
  readonly positions: readonly number[];
}

/** Streams a file of any size, in any of the dialects that spreadsheets save. */
export async function readCsv<Column extends string>(
  path: string,
  columns: readonly Column[],
  onRow: (row: Row<Column>) => void,
): Promise<void> {
  const { line, delimiter, width, positions } = await headerOf(path, columns);
  const positionOf = new Map(columns.map((column, index) => [column, positions[index] ?? -1]));
  let cells: string[] = [];
  let rowNumber = line;
  const text = (column: Column): string => {
    const cell = cells[positionOf.get(column) ?? -1]?.trim() ?? "";
    if (isGarbled(cell)) throw new BadCell(`${column} ${GARBLED}`);
    return cell;
  };
  const row: Row<Column> = { text, number: (column) => numberIn(text(column), delimiter, column) };
  const rows = new Writable({
    objectMode: true,
    write(record: string[], _, next) {
      [cells, rowNumber] = [record, rowNumber + 1];
      try {
        if (cells.length > width && cells.slice(width).join("").trim() !== "") {
          throw new BadCell(`it has ${cells.length} cells, and the header has ${width}`);
        }
        if (cells.some((cell) => cell.trim() !== "")) onRow(row);
      } catch (error) {
        return next(error as Error);
      }
      next();
    },
  });
  const parser = parse({
    delimiter,
    from_line: line + 1,
    record_delimiter: lineEnds,
    relax_column_count: true,
    relax_quotes: true,
    ltrim: delimiter !== "\t",
  });
  await pipeline(streamText(path), parser, rows).catch((error: unknown) => {
    if (error instanceof CsvError) throw new UsageError(`${path}: ${error.message}`);
    if (error instanceof BadCell)
      throw new UsageError(`${path}, row ${rowNumber}: ${error.message}.`);
    throw error;
  });
}

async function headerOf(path: string, columns: readonly string[]): Promise<Header> {
  let opening = "";
  for await (opening of streamText(path)) break;
  const plain = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, "");
  const candidates = opening.split(/\r\n|\n|\r/, LINES_SEARCHED_FOR_HEADER).flatMap((text, index) =>
    delimiters.map((delimiter): Header => {
      const options = { delimiter, relax_quotes: true, trim: true, skip_records_with_error: true };
      const names = (parseWhole(text, options)[0] ?? []).map(plain);
      const positions = columns.map((column) => names.indexOf(plain(column)));
      return { line: index + 1, delimiter, width: names.length, positions };
    }),
  );
  const lacking = (header?: Header): string[] =>
    columns.filter((_, index) => (header?.positions[index] ?? -1) < 0);
  const [header] = minimaBy(candidates, (each) => lacking(each).length);
  const missing = lacking(header).map((column) => `"${column}"`);
  if (header && missing.length === 0) return header;
  throw new UsageError(`${path} has no column ${listed(missing, "or")}.`);
}

/**
 * Reads "1,144 km" and "$62.50". Only a file with semicolons may have a decimal comma, and there
 * "1.200" could be either of two numbers.
 */
function numberIn(cell: string, delimiter: string, column: string): number {
  const digits = cell.replace(/^\$\s*|\s*(km|\$)$/gi, "");
  const isAmbiguous = delimiter === ";" && /^\d{1,3}\.\d{3}$/.test(digits);
  if (isAmbiguous) throw new BadCell(`${column} is "${cell}"; write thousands without a point`);
  if (/^(\d+|\d{1,3}(,\d{3})+)(\.\d+)?(e\+?\d\d?)?$/i.test(digits)) {
    return Number(digits.replaceAll(",", ""));
  }
  if (delimiter === ";" && /^\d+,\d\d?$/.test(digits)) return Number(digits.replace(",", "."));
  throw new BadCell(`${column} is ${JSON.stringify(cell)}, which is not a number such as 1234.5`);
}
