// Loads a database whose flights file is as large as TravelPlanner's, and prints the peak memory.
import { execFileSync } from "node:child_process";
import { appendFileSync, mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { addDays } from "../dist/engine/dates.js";
import { range } from "../dist/engine/lists.js";
import { Random } from "../dist/engine/random.js";
import { tables } from "../dist/suites/itinerary/data/layout.js";
import { cities } from "../dist/suites/itinerary/seeded/cities.js";

const ROWS = 4_000_000;
const BATCH = 10_000;
const built = (path) => new URL(`../dist/${path}`, import.meta.url);
const node = (...args) => execFileSync(process.execPath, args, { stdio: "inherit" });

const random = new Random("flights");
const [names, dates] = [[...cities.keys()], range(210).map((day) => addDays("2022-01-01", day))];
const time = () => `${random.int(10, 23)}:${random.int(10, 59)}`;
const row = (index) =>
  `F${1_000_000 + index},${random.int(30, 900)},${time()},${time()},${random.int(1, 6)} hours ${random.int(0, 59)} minutes,${random.pick(dates)},${random.pick(names)},${random.pick(names)},${random.int(90, 3_000)}.0\n`;

const folder = mkdtempSync(join(tmpdir(), "errandry-flights-"));
try {
  node(fileURLToPath(built("cli/main.js")), "travelplanner", "database", "--out", folder);
  const file = join(folder, tables.flights.path);
  for (let at = 0; at < ROWS; at += BATCH) {
    appendFileSync(
      file,
      range(BATCH)
        .map((index) => row(at + index))
        .join(""),
    );
  }
  console.log(`Added ${ROWS} flights; the file has ${Math.round(statSync(file).size / 1e6)} MB.`);
  // A process of its own, so that the peak is the loader's alone.
  const load = `
    const { loadDatabase } = await import("${built("suites/itinerary/data/load.js")}");
    await loadDatabase(process.argv[1]);
    const { maxRSS, userCPUTime } = process.resourceUsage();
    console.log(Math.round(maxRSS * 1024 / 1e6), "MB at the peak,", Math.round(userCPUTime / 1e6), "s of CPU");`;
  node("--input-type=module", "--eval", load, folder);
} finally {
  rmSync(folder, { recursive: true });
}
