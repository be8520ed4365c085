// Measures how much a picture's size, or the time that a reply takes, tells of what it shows.

import { playScript } from "../dist/agents/scripted.js";
import { Attempt } from "../dist/attempt/attempt.js";
import { catalog } from "../dist/catalog.js";
import { findTask } from "../dist/engine/levels.js";
import { mean, range } from "../dist/engine/lists.js";
import { Random } from "../dist/engine/random.js";
import { generateVariant } from "../dist/engine/variant.js";
import { placePhoto } from "../dist/kit/scenes/interiors.js";
import { plainTable } from "../dist/runs/table.js";
import { speedTestPicture } from "../dist/suites/lodging/sites/rentals/speed-test.js";

async function timed(isWanted, sizeOf) {
  const started = performance.now();
  const size = await sizeOf();
  return { isWanted, size, ms: performance.now() - started };
}

async function bathrooms() {
  const samples = [];
  for (const index of range(90)) {
    const fixture = ["roll-in", "tub", "stall"][index % 3];
    // A new style each time, so that the disk cache holds none of them.
    const photo = placePhoto({ kind: "bathroom", fixture, style: crypto.randomUUID() });
    samples.push(await timed(fixture === "roll-in", async () => (await photo.draw()).length));
  }
  return samples;
}

async function speedTests() {
  const [samples, random] = [[], new Random("speeds")];
  for (const id of range(300)) {
    const wifiMbps = random.int(10, 99) * (id % 2 ? 4 : 1);
    const picture = speedTestPicture({ flavour: "any" }, { property: { id, wifiMbps } });
    samples.push(await timed(wifiMbps >= 100, async () => (await picture.draw()).length));
  }
  return samples;
}

async function listings() {
  const samples = [];
  for (const seed of range(60)) {
    const variant = generateVariant(findTask(catalog, "lodging/crib-near-station"), `side-${seed}`);
    const solved = await Attempt.start(variant, { interface: "text", tap: { describe: () => "" } });
    await playScript(solved, variant.errand.scripts.reference);
    const { rateId } = solved.record().log.find(({ name }) => name === "book").args.rooms[0];
    const attempt = await Attempt.start(variant, { interface: "text" });
    for (const { id, rooms } of variant.world.setting.markets[0].properties) {
      const isBest = rooms.some(({ rates }) => rates.some((rate) => rate.id === rateId));
      samples.push(
        await timed(
          isBest,
          async () => (await attempt.call("open", { url: `/rooms/${id}` })).content[0].text.length,
        ),
      );
    }
  }
  return samples;
}

/** The chance that a wanted sample has the larger figure of a pair: 0.5 if the figure tells nothing. */
function auc(samples, figure) {
  const [wanted, others] = [true, false].map((kind) =>
    samples.filter(({ isWanted }) => isWanted === kind),
  );
  return mean(
    wanted.flatMap((a) => others.map((b) => (Math.sign(a[figure] - b[figure]) + 1) / 2)),
  ).toFixed(2);
}

const rows = [["what", "samples", "AUC of size", "AUC of time"]];
for (const [what, sample] of [
  ["a bathroom has a roll-in shower", bathrooms],
  ["a speed test reaches 100 Mbps", speedTests],
  ["a listing is the best one", listings],
]) {
  const samples = await sample();
  rows.push([what, String(samples.length), auc(samples, "size"), auc(samples, "ms")]);
}
console.log(plainTable(rows));
