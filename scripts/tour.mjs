// What `npm start` shows: the reference and the baselines on every suite.
import { spawnSync } from "node:child_process";
import { rmSync } from "node:fs";

const out = "runs/start";
const agents = ["reference", "idle", "look-only", "claim-only", "first-result", "book-everything"];

rmSync(out, { recursive: true, force: true });
const flags = ["--agent", ...agents, "--seeds", "0-2", "--interface", "text", "--out", out];
const { status } = spawnSync(process.execPath, ["dist/cli/main.js", "run", ...flags], {
  stdio: "inherit",
});
process.exitCode = status ?? 1;
