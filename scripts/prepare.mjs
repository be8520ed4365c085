// npm runs this before packing and on a git install. `npm ci --omit=dev` has no compiler to run.
import { existsSync } from "node:fs";

if (existsSync(new URL("../node_modules/typescript", import.meta.url))) await import("./build.mjs");
