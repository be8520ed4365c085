import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, tempFolder } from "./helpers.ts";

/** The guide's example with levels 1, 3 and 5, saved under a path that has an "@" of its own. */
export function levelledDentist() {
  const code = readFileSync(join(root, "examples/own-task/dentist.ts"), "utf8")
    .replace("import { defineTask", "import { defineLevels, defineTask")
    .replace(
      "export default defineTask",
      "export default defineLevels({ 1: 4, 3: 15, 5: 25 }, (times) => defineTask",
    )
    .replace("  commands:", "  maxSteps: times === 15 ? undefined : 10 + times, commands:")
    .replace("        15,", "times,")
    .replace(/;\s*$/, ");");
  const path = join(tempFolder(), "task@2.ts");
  writeFileSync(path, code);
  return path;
}
