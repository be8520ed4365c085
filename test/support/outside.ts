import { existsSync } from "node:fs";
import { join } from "node:path";
import { root } from "./helpers.ts";

/** A program that .ci/run installs. A missing one fails the test, never skips it. */
export function outsideTool(name) {
  const path = join(root, ".ci/tools/node_modules/.bin", name);
  if (!existsSync(path)) throw new Error(`${name} is missing. Run: npm ci --prefix .ci/tools`);
  return path;
}
