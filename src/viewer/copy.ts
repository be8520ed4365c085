// A published copy lists the files that it wrote, with their hashes, and touches no others.
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { sha256 } from "../engine/hash.ts";
import { writeWhole } from "../records/writing.ts";
import { RECEIVER } from "./data.ts";

export type File = readonly [path: string, contents: string | Uint8Array];

const LIST = ".errandry-files";
const HEADING = "# Written by errandry view --static, which replaces only these files.";
/** A hash and a path, as `sha256sum` prints them. No such path leads out of the copy. */
const ENTRY = /^[0-9a-f]{64} {2}(index\.html|(assets|data|data\/attempts|pictures)\/[^/\\]+)$/;

/** Release 0.1 kept no list. These files were the same in all its copies. */
const RELEASE_0_1 = [
  "3aad8b2dc165ef8500ee40162bf5e60a110e2f8e6a037dff2c997eb6052b7c75  index.html",
  "13a6f500be43f40c08d6063159a2f5cd3db6e7d55a3191a7afd3501f267fa05c  assets/run-viewer.js",
  "893122e9235527bcd48585ec2be763e3e05a3e7c94843e13f740685ff672d351  assets/run-viewer.css",
];

const entryOf = ([path, contents]: File): string => `${sha256(contents)}  ${path}`;
const pathIn = (entry: string): string => entry.slice(66);

/** `files` is asked twice, so that a refusal comes before any change and a large run is never held. */
export function replaceCopy(out: string, files: () => Iterable<File>): void {
  if (fs.existsSync(join(out, "attempts")))
    throw new Error("it holds other files: a run's own records. Name another folder.");
  const earlier = new Set(writtenEarlier(out).filter((it) => entryAt(out, pathIn(it)) === it));
  const isCopy = earlier.size > 0 || fs.existsSync(join(out, LIST));
  if (!isCopy && namesIn(out).some((name) => !name.startsWith(".")))
    throw new Error("it holds other files. Name a new or empty folder.");

  /** Someone else's file that already has the right contents is left as theirs. */
  function isOursToWrite(file: File): boolean {
    const found = entryAt(out, file[0]);
    if (found === undefined || earlier.has(found)) return true;
    if (found === entryOf(file)) return false;
    throw new Error(
      `${file[0]} was added or edited since the last copy, and would be overwritten. Move it away, or name another folder.`,
    );
  }
  if (isCopy) for (const file of files()) isOursToWrite(file);

  const list = (entries: Iterable<string>): void =>
    writeWhole(join(out, LIST), `${[HEADING, ...entries].join("\n")}\n`);
  const written = new Map<string, string>();
  fs.mkdirSync(out, { recursive: true });
  list(earlier);
  for (const file of files()) {
    if (!isOursToWrite(file)) continue;
    const [[path, contents], entry] = [file, entryOf(file)];
    // Listed first, so that a copy which is cut short can still be replaced.
    fs.appendFileSync(join(out, LIST), `${entry}\n`);
    fs.mkdirSync(dirname(join(out, path)), { recursive: true });
    writeWhole(join(out, path), contents);
    written.set(path, entry);
  }
  for (const path of [...earlier].map(pathIn)) if (!written.has(path)) fs.rmSync(join(out, path));
  list(written.values());
}

function namesIn(path: string): string[] {
  return fs.existsSync(path) ? fs.readdirSync(path) : [];
}

/** Undefined where there is nothing. A link or a folder matches no entry. */
function entryAt(out: string, path: string): string | undefined {
  const stats = fs.lstatSync(join(out, path), { throwIfNoEntry: false });
  return stats && (stats.isFile() ? entryOf([path, fs.readFileSync(join(out, path))]) : "");
}

function writtenEarlier(out: string): string[] {
  if (entryAt(out, LIST) === undefined) return [...RELEASE_0_1, ...dataOfRelease(out)];
  const [heading, ...entries] = fs.readFileSync(join(out, LIST), "utf8").split(/\r?\n/);
  if (heading !== HEADING) throw new Error(`its ${LIST} is not a list that Errandry wrote.`);
  return entries.filter((entry) => ENTRY.test(entry));
}

/** In a copy with no list, the overview names its attempts' scripts, and they name their pictures. */
function dataOfRelease(out: string): string[] {
  const call = new RegExp(`^${RECEIVER}\\(JSON\\.parse\\(("[^\\n]*")\\)\\);\\n$`);
  const entries: string[] = [];
  function read(path: string): { rows?: { id: string }[]; pictures?: Record<string, string> } {
    const script = entryAt(out, path) ? fs.readFileSync(join(out, path), "utf8") : "";
    const json = script.match(call)?.[1];
    if (json) entries.push(entryOf([path, script]));
    return json ? JSON.parse(JSON.parse(json)) : {};
  }
  for (const { id } of read("data/run.js").rows ?? []) {
    const { pictures = {} } = read(`data/attempts/${id}.js`);
    entries.push(...Object.entries(pictures).map(([hash, path]) => `${hash}  ${path}`));
  }
  return entries.filter((entry) => ENTRY.test(entry));
}
