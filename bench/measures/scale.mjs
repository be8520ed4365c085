import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { range } from "../../dist/engine/lists.js";
import { median } from "../measure.mjs";
import { faster, within } from "../rows.mjs";
import { inText, liveBytes, openResults, withFolder } from "../stage.mjs";

const bin = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));
const printPeak = `data:text/javascript,process.on("exit",()=>console.log("\\n"+process.resourceUsage().maxRSS))`;
/** Ten times the job may cost ten times as much, and a tenth more for noise. */
const LINEAR = 11;

/** One `errandry run` of five attempts a seed. Holding it to some cores needs Linux's taskset. */
const runOf = (attempts, cpuList = "0,1") =>
  withFolder((out) => {
    const job = ["lodging/add-a-guest", "--agent", "reference", "--interface", "text"];
    const command = [process.execPath, "--import", printPeak, bin, "run", ...job];
    const size = ["--seeds", `1-${attempts / 5}`, "--repeats", "5", "--out", out];
    const started = performance.now();
    const printed = execFileSync("taskset", ["--cpu-list", cpuList, ...command, ...size], {
      encoding: "utf8",
      stdio: "pipe",
    });
    const ms = performance.now() - started;
    if (readdirSync(join(out, "attempts")).length !== attempts)
      throw new Error("The run fell short");
    return { ms, bytes: Number(printed.trim().split("\n").at(-1)) * 1_024 };
  });

/** The two take turns, since a shared machine's speed drifts from one minute to the next. */
export async function cores() {
  const [one, two] = [[], []];
  for (const _ of range(3)) {
    one.push((await runOf(5_000, "0")).ms / 1e3);
    two.push((await runOf(5_000)).ms / 1e3);
  }
  return [faster("run of 5,000 on two cores, against one", median(two), median(one), 1.7, "s")];
}

/** Plays, holds and then grades attempts of so many steps. */
async function costOf(attempts, steps) {
  const [before, live] = [liveBytes(), []];
  let started = performance.now();
  for (const _ of range(attempts)) {
    live.push(await inText());
    for (const _ of range(steps)) await openResults(live.at(-1));
  }
  const playMs = performance.now() - started;
  const bytes = liveBytes() - before;
  started = performance.now();
  for (const attempt of live) await attempt.grade();
  return { ms: playMs + performance.now() - started, bytes };
}

export async function scale() {
  await costOf(100, 10);
  const jobs = {
    "10,000 steps, against 1,000": [await costOf(1, 1_000), await costOf(1, 10_000)],
    "10,000 live attempts, against 1,000": [await costOf(1_000, 1), await costOf(10_000, 1)],
    "a run of 10,000, against 1,000": [await runOf(1_000), await runOf(10_000)],
  };
  return Object.entries(jobs).flatMap(([job, [usual, large]]) => [
    within(`time of ${job}`, large.ms / 1e3, usual.ms / 1e3, LINEAR, "s"),
    within(`memory of ${job}`, large.bytes / 1e6, usual.bytes / 1e6, LINEAR, "MB"),
  ]);
}
