import { execFileSync } from "node:child_process";
import { devNull } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { range } from "../../dist/engine/lists.js";
import { album } from "../../dist/suites/move-in/pictures/album.js";
import { sheetOf } from "../../dist/suites/move-in/pictures/sheet.js";
import { itemsOf } from "../../dist/suites/move-in/world/market.js";
import { atMost, faster, within } from "../rows.mjs";
import { inText, openResults, step, variant } from "../stage.mjs";

const PAUSE_MS = 5;

/** Sorted times from when each step was due to when it was done, for as long as `busy` lasts. */
async function delaysDuring(busy) {
  const [attempt, delays] = [await inText(), []];
  let isBusy = true;
  const done = busy().finally(() => {
    isBusy = false;
  });
  while (isBusy) {
    const due = performance.now() + PAUSE_MS;
    await sleep(PAUSE_MS);
    await openResults(attempt);
    delays.push(performance.now() - due);
  }
  await done;
  return delays.sort((a, b) => a - b);
}

export async function photos() {
  // A new seed, so that the disk cache holds none of its photos.
  const house = await inText(variant("move-in/family-of-six", crypto.randomUUID()));
  const names = (await step(house, "list_files"))
    .split("\n")
    .filter((name) => name.endsWith(".jpg"));
  const look = async (some) => {
    for (const name of some) await step(house, "read_file", { name });
  };
  const started = performance.now();
  await look(names.slice(0, 2));
  const photoMs = (performance.now() - started) / 2;
  const [quiet, busy] = [
    await delaysDuring(() => sleep(8_000)),
    await delaysDuring(() => look(names.slice(2, 10))),
  ];
  const at = (delays, share) => delays[Math.floor(delays.length * share)];
  return [
    within("text step beside rendering, median", at(busy, 0.5), at(quiet, 0.5)),
    within("text step beside rendering, 99th percentile", at(busy, 0.99), at(quiet, 0.99)),
    faster("slowest such step, against one photo", busy.at(-1), photoMs),
  ];
}

const SHEETS = 30;

/** Processor time, on all threads, for what an agent looks at in a move-in. */
export async function pictures() {
  const child = [
    "--input-type=module",
    "--eval",
    `(await import(${JSON.stringify(import.meta.url)})).drawMoveIn()`,
  ];
  // A folder that cannot be made, so that nothing comes from the cache.
  const env = { ...process.env, ERRANDRY_CACHE: join(devNull, "none") };
  const { count, seconds } = JSON.parse(execFileSync(process.execPath, child, { env }));
  return [atMost(`move-in's ${count} pictures and ${SHEETS} sheets`, seconds, 15, "CPU s")];
}

export async function drawMoveIn() {
  const { setting } = variant("move-in/family-of-six").world;
  const [files, items] = [album(setting), [...itemsOf(setting).values()]];
  const sheets = range(SHEETS).map((at) =>
    sheetOf(items[Math.floor((at * items.length) / SHEETS)]),
  );
  const before = process.cpuUsage();
  for (const picture of [...files.map(({ content }) => content), ...sheets]) await picture.draw();
  const { user, system } = process.cpuUsage(before);
  console.log(JSON.stringify({ count: files.length, seconds: (user + system) / 1e6 }));
}
