import { catalog } from "../../dist/catalog.js";
import { everyLevel, levelOfTask } from "../../dist/engine/levels.js";
import { mean, range } from "../../dist/engine/lists.js";
import { suiteOf } from "../../dist/engine/task.js";
import { generateVariant } from "../../dist/engine/variant.js";
import { fixedTasks } from "../../dist/suites/lodging/index.js";
import { anyStay, heldOutStay } from "../../dist/suites/lodging/tasks/composed-stays.js";
import { median, medianMs } from "../measure.mjs";
import { faster, within } from "../rows.mjs";
import { inText, step, TASK, VIEWPORT, variant, withChromium, withLinks } from "../stage.mjs";

/** A task with no sites opens on its list of files. */
async function toFirstPage(chosen) {
  await step(await inText(chosen), chosen.task.sites.length > 0 ? "read" : "list_files");
}

/** The first load renders the page's photos, and is not counted. Nor is closing the context. */
async function contextMs(browser, newLink, id) {
  const times = [];
  for (let run = 0; run <= 5; run++) {
    const link = await newLink(variant(id));
    const started = performance.now();
    const context = await browser.newContext({ viewport: VIEWPORT });
    await (await context.newPage()).goto(link, { timeout: 120_000 });
    times.push(performance.now() - started);
    await context.close();
  }
  return median(times.slice(1));
}

export async function start() {
  const peers = await withLinks((newLink) =>
    withChromium(async (browser) => {
      const times = {};
      for (const { id } of catalog.filter(({ interfaces }) => interfaces.includes("url")))
        times[id] = await contextMs(browser, newLink, id);
      return times;
    }),
  );
  const rows = [
    faster(
      "start, seed already generated",
      await medianMs(() => toFirstPage(variant()), 1_001),
      peers[TASK],
      100,
    ),
  ];
  for (const task of catalog) {
    const ms = await medianMs((run) => toFirstPage(generateVariant(task, `bench-${run}`)), 31);
    const times = ["lodging", "itinerary"].includes(suiteOf(task.id)) ? 5 : 1;
    rows.push(
      faster(
        `start, new seed: ${task.id}`,
        ms,
        peers[task.id] ?? median(Object.values(peers)),
        times,
      ),
    );
  }
  return rows;
}

const [LEVEL_SEEDS, LEVEL_WARM_UPS] = [31, 5];

/** The tasks take turns, so that a drift in the machine's speed falls on all of them alike. */
async function startTimes(tasks) {
  const times = tasks.map(() => []);
  for (const run of range(LEVEL_WARM_UPS + LEVEL_SEEDS))
    for (const [at, task] of tasks.entries()) {
      const before = process.cpuUsage();
      await toFirstPage(generateVariant(task, `bench-${run}`));
      const { user, system } = process.cpuUsage(before);
      times[at].push((user + system) / 1_000);
    }
  return times.map((its) => its.slice(LEVEL_WARM_UPS));
}

/** A composed stay's median start, against the median of the fixed lodging tasks' medians. */
async function composedStarts() {
  const composed = everyLevel([anyStay, heldOutStay]);
  const medians = (await startTimes([...composed, ...fixedTasks])).map(median);
  const usual = median(medians.slice(composed.length));
  return composed.map(({ id }, at) =>
    within(`start, against a fixed stay: ${id}`, medians[at], usual, 2),
  );
}

/** Means of processor time: a generator that redraws has a long tail, which a median would hide. */
export async function levels() {
  const rows = [];
  for (const standard of catalog.filter(({ otherLevels }) => otherLevels)) {
    const tasks = everyLevel([standard]);
    const times = (await startTimes(tasks)).map(mean);
    const usual = times[tasks.indexOf(standard)];
    for (const [at, task] of tasks.entries()) {
      const target = levelOfTask(task) === 5 ? 3 : undefined;
      if (task !== standard)
        rows.push(within(`start, against level 3: ${task.id}`, times[at], usual, target));
    }
  }
  return [...rows, ...(await composedStarts())];
}
