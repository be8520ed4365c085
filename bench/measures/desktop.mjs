import { Attempt } from "../../dist/attempt/attempt.js";
import { median, medianMs } from "../measure.mjs";
import { atMost, within } from "../rows.mjs";
import { step, variant } from "../stage.mjs";
import { megabytesBelow } from "./memory.mjs";

const STARTS = 5;
const STEPS = 15;

/** A lodging attempt, up to its first screenshot. */
async function started(name, id = "lodging/team-offsite") {
  const attempt = await Attempt.start(variant(id), { interface: name });
  await step(attempt, "computer", { action: "screenshot" });
  return { attempt, browser: attempt.pilot((tool, args) => step(attempt, tool, args)) };
}

async function startSeconds() {
  const times = [];
  // The first also draws the front page's photos, and loads our own code.
  for (let run = -1; run < STARTS; run++) {
    const start = performance.now();
    const { attempt } = await started("desktop");
    if (run >= 0) times.push((performance.now() - start) / 1_000);
    await attempt.drop();
  }
  return median(times);
}

/** Two actions that can be made again and again, and mean the same under both interfaces. */
const actions = {
  "types a letter": { action: "type", text: "a" },
  "reloads a page": { action: "key", text: "F5" },
};

async function stepTimes(name) {
  const { attempt, browser } = await started(name);
  await browser.fill("Destination", "a");
  const times = {};
  for (const [what, action] of Object.entries(actions))
    times[what] = await medianMs(() => step(attempt, "computer", action), STEPS);
  await attempt.drop();
  return times;
}

/** All the desktop's processes. Our own serves many attempts, and is left out. */
async function megabytesWith(id, paper) {
  const { attempt, browser } = await started("desktop", id);
  if (paper) await browser.files.open(paper);
  const megabytes = megabytesBelow(process.pid);
  await attempt.drop();
  return megabytes;
}

export async function desktop() {
  const rows = [
    atMost("desktop start, to the first screenshot", await startSeconds(), 5, "s"),
    atMost("desktop with the browser", await megabytesWith("lodging/team-offsite"), 600, "MB"),
    atMost(
      "desktop with a PDF open too",
      await megabytesWith("lodging/two-venues", "agenda.pdf"),
      600,
      "MB",
    ),
    atMost(
      "desktop with Calc open too",
      await megabytesWith("lodging/team-offsite", "team.csv"),
      600,
      "MB",
    ),
  ];
  // Last, since `screen` keeps its Chromium for a while, and that would count as the desktop's memory.
  const [ours, onScreen] = [await stepTimes("desktop"), await stepTimes("screen")];
  const steps = Object.keys(actions).map((what) =>
    within(`desktop step that ${what}, screen`, ours[what], onScreen[what]),
  );
  return [...rows, ...steps];
}
