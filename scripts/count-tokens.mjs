// Estimates the context that attempts fill: a script's on some tasks, or those in a run folder.
import { existsSync, statSync } from "node:fs";
import { parseArgs } from "node:util";
import { explore } from "../dist/agents/explorer.js";
import { scriptsOf } from "../dist/agents/scripted.js";
import { trial, trialBy } from "../dist/audit/trial.js";
import { selectTasks } from "../dist/cli/select.js";
import { must } from "../dist/engine/errors.js";
import { groupBy, mean } from "../dist/engine/lists.js";
import { generateVariant } from "../dist/engine/variant.js";
import { RunFolder } from "../dist/records/run-folder.js";
import { contextTokens } from "../dist/records/tokens.js";
import { parseSeeds } from "../dist/runs/seeds.js";
import { plainTable } from "../dist/runs/table.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    agent: { type: "string", default: "reference" },
    seeds: { type: "string", default: "0-4" },
  },
});
if (positionals.length === 0) {
  console.error("Usage: count-tokens.mjs TASK… [--agent SCRIPT] [--seeds SEEDS], or RUN_DIR…");
  process.exit(2);
}

async function* recordsOf(name) {
  if (existsSync(name) && statSync(name).isDirectory())
    return yield* RunFolder.open(name).records();
  for (const task of await selectTasks([name]))
    for (const seed of parseSeeds(values.seeds)) {
      const variant = generateVariant(task, seed);
      yield (await played(variant, values.agent)).record;
    }
}

function played(variant, agent) {
  if (agent === "explorer" && variant.errand.brief) return trialBy(variant, explore, {});
  return trial(variant, must(scriptsOf(variant.errand).get(agent), `script ${agent}`), {});
}

const counts = [];
for (const name of positionals)
  for await (const record of recordsOf(name))
    counts.push({ task: record.task, ...contextTokens(record) });

const parts = ["instruction", "tools", "calls", "results", "total"];
const rows = [...groupBy(counts, ({ task }) => task)].map(([task, its]) => [
  task,
  ...[
    its.length,
    ...parts.map((part) => Math.round(mean(its.map((each) => each[part])))),
    Math.max(...its.map(({ total }) => total)),
  ].map(String),
]);
console.log(plainTable([["task", "attempts", ...parts, "largest"], ...rows]));
