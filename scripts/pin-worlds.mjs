// Rewrites the world hashes that the tests hold each task to, one file for each suite.
import { mkdirSync, writeFileSync } from "node:fs";
import { catalog } from "../dist/catalog.js";
import { groupBy } from "../dist/engine/lists.js";
import { suiteOf } from "../dist/engine/task.js";
import { variantOf } from "../dist/engine/variant.js";

const folder = new URL("../test/fixtures/worlds/", import.meta.url);
mkdirSync(folder, { recursive: true });
for (const [suite, tasks] of groupBy(catalog, ({ id }) => suiteOf(id))) {
  const pins = tasks.map((task) => {
    const hashes = ["0", "1", "pinned"].map((seed) => [seed, variantOf(task, seed).worldHash]);
    return [task.id, { revision: task.revision, hashes: Object.fromEntries(hashes) }];
  });
  writeFileSync(
    new URL(`${suite}.json`, folder),
    `${JSON.stringify(Object.fromEntries(pins), null, 2)}\n`,
  );
}
