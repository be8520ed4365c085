// Reads what an application saved as the text that graders take.
import { isUtf8 } from "node:buffer";
import { constants } from "node:fs";
import { open } from "node:fs/promises";
import { extname } from "node:path";
import { stringify } from "csv-stringify/sync";
import { decodeBuffer } from "encoding-sniffer";
import type { CellValue } from "hucre";
import { Refusal } from "../../engine/errors.ts";
import { MAX_FILE_LENGTH } from "../../engine/files.ts";
import { groupDigits } from "../../engine/words.ts";
import { baseName } from "../../kit/documents/kinds.ts";

const MAX_MEGABYTES = 1;
const TOO_LONG = `A file holds at most ${groupDigits(MAX_FILE_LENGTH)} characters.`;

const workbookReaders = {
  ".ods": async (bytes: Uint8Array) => (await import("hucre/ods")).readOds(bytes),
  ".xlsx": async (bytes: Uint8Array) => (await import("hucre/xlsx")).readXlsx(bytes),
};

/** The names under which a file may be saved, in lower case. A table may be a workbook too. */
export function namesFor(file: string): string[] {
  const name = baseName(file).toLowerCase();
  const stems = name.endsWith(".csv") ? [name.slice(0, -".csv".length), name] : [];
  return [
    name,
    ...stems.flatMap((stem) => Object.keys(workbookReaders).map((type) => stem + type)),
  ];
}

/** Throws a `Refusal` that tells the agent what is wrong with the file. */
export async function readSaved(path: string): Promise<string> {
  const bytes = await bytesAt(path);
  const type = extname(path).toLowerCase();
  const text =
    type === ".ods" || type === ".xlsx"
      ? await asCsv(bytes, type)
      : decodeBuffer(bytes, { userEncoding: isUtf8(bytes) ? "utf-8" : "windows-1252" });
  if (text.length > MAX_FILE_LENGTH) throw new Refusal(TOO_LONG);
  return text.replace(/\r\n?/g, "\n");
}

async function bytesAt(path: string): Promise<Buffer> {
  // Followed from out here, a link would lead to the machine's own files.
  const flags = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK;
  const file = await open(path, flags).catch(() => {
    throw new Refusal("It is a link, or it may not be read.");
  });
  try {
    const stats = await file.stat();
    if (!stats.isFile()) throw new Refusal("It is not a file.");
    if (stats.size > MAX_MEGABYTES * 2 ** 20)
      throw new Refusal(`It is over the limit of ${MAX_MEGABYTES} MiB.`);
    return await file.readFile();
  } finally {
    await file.close();
  }
}

/** The first sheet that has anything on it. A formula gives the value that Calc stored with it. */
async function asCsv(bytes: Uint8Array, type: keyof typeof workbookReaders): Promise<string> {
  const { sheets } = await workbookReaders[type](bytes).catch(() => {
    throw new Refusal(`It cannot be read as ${type}. It may be too large, or have a password.`);
  });
  const { rows = [] } =
    sheets.find(({ rows }) => rows.some((row) => row.some((cell) => cell !== null))) ?? {};
  const width = rows.reduce((most, { length }) => Math.max(most, length), 0);
  if (rows.length * width > MAX_FILE_LENGTH) throw new Refusal(TOO_LONG);
  return stringify(rows.map((row) => Array.from({ length: width }, (_, at) => cellText(row[at]))));
}

function cellText(cell: CellValue | undefined): string {
  // XLSX holds a time as a fraction of a day, which can fall a moment short of its second.
  if (cell instanceof Date) {
    const moment = new Date(Math.round(cell.getTime() / 1_000) * 1_000).toJSON() ?? "";
    return moment.replace("T", " ").replace(/(:00)?\.000Z$/, "");
  }
  // Calc shows 15 digits, so that 0.1 + 0.2 is 0.3.
  return String(typeof cell === "number" ? Number(cell.toPrecision(15)) : (cell ?? ""));
}
