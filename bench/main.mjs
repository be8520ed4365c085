// Measures Errandry beside a peer or a floor, in one run. See docs/speed.md.
import { mkdirSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { plainTable } from "../dist/runs/table.js";
import { desktop } from "./measures/desktop.mjs";
import { fork } from "./measures/fork.mjs";
import { memory } from "./measures/memory.mjs";
import { mix } from "./measures/mix.mjs";
import { photos, pictures } from "./measures/photos.mjs";
import { cores, scale } from "./measures/scale.mjs";
import { screen } from "./measures/screen.mjs";
import { levels, start } from "./measures/start.mjs";
import { text } from "./measures/text.mjs";

const usual = { text, start, levels, fork, screen, memory, photos, pictures, mix, cores, scale };
// The desktop needs more programs, so it is measured only when it is named.
const measures = { ...usual, desktop };
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { json: { type: "boolean" } },
});
const unknown = positionals.find((name) => !Object.hasOwn(measures, name));
if (unknown) {
  console.error(`There is no measure ${unknown}. They are ${Object.keys(measures).join(", ")}.`);
  process.exit(2);
}

const machine = `${cpus().length} x ${cpus()[0].model}, Node ${process.version}`;
const rows = [];
const json = () => JSON.stringify({ machine, rows }, null, 2);
mkdirSync("runs", { recursive: true });
for (const name of positionals.length > 0 ? positionals : Object.keys(usual)) {
  console.error(`Measuring ${name}`);
  rows.push(...(await measures[name]()));
  writeFileSync("runs/bench.json", `${json()}\n`);
}

const figure = (value, unit = "") =>
  value === undefined ? "" : `${Number(value.toPrecision(3))} ${unit}`.trim();
const table = plainTable([
  ["measure", "ours", "against", "ratio", "target", "met"],
  ...rows.map(({ measure, ours, against, unit, ratio, target = "", met }) => [
    measure,
    figure(ours, unit),
    figure(against, unit),
    figure(ratio),
    target,
    met === undefined ? "" : met ? "yes" : "NO",
  ]),
]);
console.log(
  values.json ? json() : `${table}\n\n${machine}. The same figures are in runs/bench.json.`,
);
