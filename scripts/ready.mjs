// Installs and builds whatever is missing or stale, so that a fresh clone needs no other step.
import { execSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";

const run = (command) => execSync(command, { stdio: ["ignore", process.stderr, process.stderr] });
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

const hasCompiler = changedAt("node_modules/typescript") > 0;
if (!hasCompiler || changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json")) {
  run("npm ci --include=dev --ignore-scripts");
}

const sources = ["src", "scripts"].flatMap((folder) =>
  readdirSync(folder, { recursive: true }).map((path) => join(folder, path)),
);
const builtAt = changedAt("dist/.built");
if ([...sources, "package-lock.json"].some((path) => changedAt(path) > builtAt)) {
  run("node scripts/build.mjs");
}

if (process.argv.includes("--chromium")) {
  const { findChromium } = await import("../dist/interfaces/screen/find-chromium.js");
  if (!(await findChromium())) {
    const canUseApt = process.getuid?.() === 0 && changedAt("/etc/debian_version") > 0;
    run(
      canUseApt
        ? "apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium"
        : "npx playwright-core install chromium",
    );
  }
}
