// Puts a server under load and through faults. See docs/stress.md.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { faults } from "./faults.mjs";
import { kills } from "./kills.mjs";
import { limits } from "./limits.mjs";
import { loads } from "./loads.mjs";

const scenarios = { ...loads, ...faults, kills, limits };
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { quick: { type: "boolean" } },
});
const unknown = positionals.find((name) => !Object.hasOwn(scenarios, name));
if (unknown) {
  console.error(`There is no scenario ${unknown}. They are ${Object.keys(scenarios).join(", ")}.`);
  process.exit(2);
}

for (const name of positionals.length > 0 ? positionals : Object.keys(scenarios)) {
  const folder = mkdtempSync(join(tmpdir(), "errandry-stress-"));
  try {
    console.log(
      `ok   ${name}: ${await scenarios[name]({ folder, share: values.quick ? 0.02 : 1 })}`,
    );
  } catch (error) {
    console.log(`FAIL ${name}: ${error.stack}`);
    process.exitCode = 1;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
