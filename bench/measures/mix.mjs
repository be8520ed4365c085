// A training job: the references of all tasks, at new seeds, through a real `errandry serve`.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { catalog } from "../../dist/catalog.js";
import { range } from "../../dist/engine/lists.js";
import { referencePlay } from "../../stress/reference.mjs";
import { inLanes, withServer } from "../../stress/server.mjs";
import { atMost, faster, within } from "../rows.mjs";
import { withFolder } from "../stage.mjs";

const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 6);
const LANES = 12;
const PAUSE_MS = 20;

/** In clock ticks. A process's first thread has the process's id. */
function cpuOf(pid) {
  const [whole, accepting] = [`/proc/${pid}/stat`, `/proc/${pid}/task/${pid}/stat`].map((path) => {
    const fields = readFileSync(path, "utf8").split(") ")[1].split(" ");
    return Number(fields[11]) + Number(fields[12]);
  });
  return { whole, accepting };
}

async function playsOf(rounds, tasks) {
  const plays = [];
  for (const _ of range(rounds))
    for (const task of tasks) plays.push(await referencePlay(task, crypto.randomUUID()));
  // The longest first, so that the job does not end with one attempt on one core.
  return plays.sort((a, b) => b.steps.length - a.steps.length);
}

function rollOut(server, plays) {
  const play = async ({ task, seed, steps, result }) => {
    const attempt = await server.start(task, seed);
    for (const { tool, args } of steps) await attempt.call(tool, args);
    assert.equal((await attempt.grade()).reward, result.reward);
  };
  return inLanes(plays.length, (index) => play(plays[index]), LANES);
}

/** The 99th percentile of a cheap step, taken again and again for as long as `work` lasts. */
async function p99During(attempt, work) {
  let isBusy = true;
  const done = work.finally(() => {
    isBusy = false;
  });
  const times = [];
  while (isBusy) {
    await sleep(PAUSE_MS);
    const started = performance.now();
    await attempt.call("open", { url: "/trips" });
    times.push(performance.now() - started);
  }
  await done;
  return times.sort((a, b) => a - b)[Math.floor(times.length * 0.99)];
}

/** The server gets as many cores as threads, since its helpers would otherwise use the rest. */
function job(threads, warmUp, plays) {
  const measure = async (server) => {
    await rollOut(server, warmUp);
    const probe = await server.start("lodging/add-a-guest", 0, { maxSteps: 100_000 });
    for (const _ of range(200)) await probe.call("open", { url: "/trips" });
    const alone = await p99During(probe, sleep(1_000 * ROUNDS * 2));
    const [before, started] = [cpuOf(server.pid), performance.now()];
    const mixed = await p99During(probe, rollOut(server, plays));
    const [after, seconds] = [cpuOf(server.pid), (performance.now() - started) / 1_000];
    const share = (after.accepting - before.accepting) / (after.whole - before.whole);
    return { alone, mixed, seconds, share };
  };
  return withFolder((cache) =>
    withServer(["--threads", String(threads)], measure, {
      env: { ERRANDRY_CACHE: cache },
      cores: `0-${threads - 1}`,
    }),
  );
}

export async function mix() {
  const [warmUp, plays] = [
    await playsOf(Math.ceil(ROUNDS / 3), catalog),
    await playsOf(ROUNDS, catalog),
  ];
  const [one, two] = [await job(1, warmUp, plays), await job(2, warmUp, plays)];
  return [
    faster(
      `${plays.length} rollouts on two threads, against one`,
      two.seconds,
      one.seconds,
      1.6,
      "s",
    ),
    atMost("work done by the thread that accepts requests", 100 * two.share, 15, "%"),
    within("a cheap step's p99 in the mix, against alone", two.mixed, two.alone, 5),
  ];
}
