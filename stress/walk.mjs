// Takes a visitor's wrong paths through the lodging sites, in Chromium. See docs/stress.md.
import assert from "node:assert/strict";
import { parseArgs } from "node:util";
import { groupBy, range, sortBy, sum } from "../dist/engine/lists.js";
import { plainTable } from "../dist/runs/table.js";
import { guides } from "./walk/guides.mjs";
import { openWalker } from "./walk/walker.mjs";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    walks: { type: "string", default: "18" },
    from: { type: "string", default: "0" },
    seed: { type: "string", default: "walk" },
  },
});
const sites = positionals.length > 0 ? positionals : Object.keys(guides);
const [walks, from] = [Number(values.walks), Number(values.from)];
assert(
  sites.every((site) => Object.hasOwn(guides, site)) && walks >= 1 && from >= 0,
  `Usage: walk.mjs [SITE…] [--walks N] [--from ROUND] [--seed TEXT]. Sites: ${Object.keys(guides).join(", ")}`,
);

const walker = await openWalker();
const [reports, told] = [[], new Set()];
const plan = range(walks).map((index) => ({
  site: sites[index % sites.length],
  round: from + Math.floor(index / sites.length),
}));
// Each change of site costs Chromium a new process.
for (const { site, round } of sortBy(plan, (walk) => sites.indexOf(walk.site))) {
  const report = await walker.walk({ site, round, seed: values.seed });
  reports.push(report);
  for (const { kind, message, trail } of report.findings) {
    const finding = `FAIL ${kind}, ${site} at ${report.width} px: ${message}`;
    if (!told.has(finding))
      console.error(
        `${finding}\n  after: ${trail.join(", ")}\n  again: npm run walk -- ${site} --seed ${values.seed} --from ${round} --walks 1`,
      );
    told.add(finding);
    process.exitCode = 1;
  }
}
await walker.close();

const columns = ["pages", "controls", "checkouts", "bookings", "warnings"];
const row = (name, some) => [
  name,
  String(some.length),
  ...columns.map((column) => String(sum(some.map(({ tally }) => tally[column])))),
  String(sum(some.map(({ findings }) => findings.length))),
];
console.log(
  plainTable([
    ["site", "walks", ...columns, "findings"],
    ...[...groupBy(reports, ({ site }) => site)].map(([site, some]) => row(site, some)),
    row("all", reports),
  ]),
);
