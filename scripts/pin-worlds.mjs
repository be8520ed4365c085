// Rewrites the pins that the tests hold each task to, one file for each suite. Name suites to pin only those.

import { mkdirSync, writeFileSync } from "node:fs";
import { pinOf } from "../dist/audit/pin.js";
import { catalog } from "../dist/catalog.js";
import { everyLevel } from "../dist/engine/levels.js";
import { groupBy } from "../dist/engine/lists.js";
import { suiteOf } from "../dist/engine/task.js";

const suites = groupBy(everyLevel(catalog), ({ id }) => suiteOf(id));
const named = process.argv.slice(2);
const folder = new URL("../test/fixtures/worlds/", import.meta.url);
mkdirSync(folder, { recursive: true });
for (const suite of named.length > 0 ? named : suites.keys()) {
  if (!suites.has(suite)) throw new Error(`The suites are ${[...suites.keys()].join(", ")}.`);
  const pins = {};
  for (const task of suites.get(suite)) pins[task.id] = await pinOf(task);
  writeFileSync(new URL(`${suite}.json`, folder), `${JSON.stringify(pins, null, 2)}\n`);
}
