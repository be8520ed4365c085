// Times a results page under `screen` until it is fully drawn: on a new seed, and on a return to it.
import { Attempt } from "../dist/attempt/attempt.js";
import { catalog } from "../dist/catalog.js";
import { findTask } from "../dist/engine/levels.js";
import { variantOf } from "../dist/engine/variant.js";
import { plainTable } from "../dist/runs/table.js";
import { median } from "./measure.mjs";

const [WARM_UPS, RUNS] = [12, 7];
const sites = {
  "lodging/crib-near-station": ["Where", "Search"],
  "lodging/roll-in-shower": ["Destination", "Search"],
  "lodging/big-dog": ["Town or city", "Find rentals"],
};

/** Each visit has a browser of its own, with nothing in its cache. */
async function visitMs(variant, [field, button]) {
  const attempt = await Attempt.start(variant, { interface: "screen" });
  const browser = attempt.pilot((tool, args) => attempt.call(tool, args));
  await browser.visit(variant.task.sites[0].host);
  await browser.fill(field, variant.world.setting.markets[0].streets.city.name);
  const started = performance.now();
  await browser.click("button", button);
  const ms = performance.now() - started;
  await browser.expect("Any dates");
  await attempt.drop();
  return ms;
}

const rows = [];
for (const [id, controls] of Object.entries(sites)) {
  const [first, again] = [[], []];
  // The warm-up fills the pool of photos that decide nothing, which a machine renders only once.
  for (let run = -WARM_UPS; run < RUNS; run++) {
    const variant = variantOf(findTask(catalog, id), crypto.randomUUID());
    const times = [await visitMs(variant, controls), await visitMs(variant, controls)];
    if (run >= 0) for (const [index, list] of [first, again].entries()) list.push(times[index]);
  }
  rows.push([
    id,
    median(first).toFixed(0),
    median(again).toFixed(0),
    (median(first) / median(again)).toFixed(2),
  ]);
}
console.log(plainTable([["task", "new seed, ms", "repeat, ms", "ratio"], ...rows]));
