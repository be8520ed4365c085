// Generates and solves many seeds of each task, to show that no seed is without a world.

import { parseArgs } from "node:util";
import { catalog } from "../dist/catalog.js";
import { selectTasks } from "../dist/cli/select.js";
import { everyLevel } from "../dist/engine/levels.js";
import { generateVariant } from "../dist/engine/variant.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    from: { type: "string", default: "100000" },
    count: { type: "string", default: "5000" },
  },
});
const [from, count] = [Number(values.from), Number(values.count)];
const matching = (name) =>
  name.includes("@")
    ? selectTasks([name])
    : everyLevel(catalog).filter(({ id }) => id.includes(name));
const found = await Promise.all((positionals.length > 0 ? positionals : [""]).map(matching));
const tasks = [...new Map(found.flat().map((task) => [task.id, task])).values()];
if (tasks.length === 0 || !Number.isInteger(from) || !(count >= 1)) {
  console.error("Usage: generate-many.mjs [TASK…] [--from SEED] [--count N]");
  process.exit(2);
}

for (const task of tasks) {
  const [hashes, started] = [new Set(), performance.now()];
  for (let seed = from; seed < from + count; seed++) {
    try {
      hashes.add(generateVariant(task, String(seed)).worldHash);
    } catch (error) {
      console.log(`     ${task.id}, seed ${seed}: ${error.message}`);
    }
  }
  const [isWhole, ms] = [hashes.size === count, (performance.now() - started) / count];
  console.log(
    `${isWhole ? "ok  " : "FAIL"} ${task.id}: ${hashes.size} different worlds from ${count} seeds, ${ms.toFixed(0)} ms each`,
  );
  if (!isWhole) process.exitCode = 1;
}
