// Times one `errandry run` held to one core, and then given two. It needs Linux's taskset.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { plainTable } from "../dist/runs/table.js";

const bin = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));
const work = ["lodging/add-a-guest", "--agent", "reference", "--interface", "text"];
const size = ["--seeds", "0-399", "--repeats", "5"];

function attemptsASecond(cores) {
  const out = mkdtempSync(join(tmpdir(), "errandry-bench-"));
  try {
    const started = performance.now();
    const command = [process.execPath, bin, "run", ...work, ...size, "--out", out];
    execFileSync("taskset", ["--cpu-list", cores, ...command], { stdio: "ignore" });
    return (readdirSync(join(out, "attempts")).length / (performance.now() - started)) * 1_000;
  } finally {
    rmSync(out, { recursive: true });
  }
}

const rates = ["0", "0,1"].map(attemptsASecond);
const rows = rates.map((rate, at) => [
  String(at + 1),
  rate.toFixed(1),
  (rate / rates[0]).toFixed(2),
]);
console.log(plainTable([["cores", "attempts a second", "ratio"], ...rows]));
