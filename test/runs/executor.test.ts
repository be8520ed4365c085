import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { scriptedAgent } from "../../src/agents/scripted.ts";
import { RunFolder } from "../../src/records/run-folder.ts";
import { conduct } from "../../src/runs/conduct.ts";
import { dealer } from "../../src/runs/executor.ts";
import { jobsOf } from "../../src/runs/plan.ts";
import { playJob } from "../../src/runs/play.ts";
import { threadExecutor } from "../../src/runs/threads.ts";
import { fruitStall } from "../support/fruit-stall.tsx";
import { root, tempFolder } from "../support/helpers.ts";

const castWith = (task) => ({ tasks: [task], agents: [scriptedAgent("reference")], maxSteps: 50 });
const jobsFor = (cast, repeats) =>
  jobsOf({ ...cast, seeds: ["a", "b"], prompts: ["request"], repeats });

test("a lane keeps to one variant, and helps with another only when none is untouched", () => {
  const hand = dealer(jobsFor(castWith(fruitStall()), 3));
  const [first, second] = [hand(), hand()];
  const dealt = [first, second, first, second, second, second, first].map(
    (lane) => lane.next().value,
  );
  expect(dealt.map((job) => job && job.seed + job.repeat)).toEqual([
    "a0",
    "b0",
    "a1",
    "b1",
    "b2",
    "a2",
    undefined,
  ]);
});

test("any executor will do, and a world that fails to generate costs only its own attempts", async () => {
  const sound = fruitStall();
  const generate = (random, seed) =>
    seed === "a" ? JSON.parse("{") : sound.generate(random, seed);
  const [cast, folder] = [castWith({ ...sound, generate }), RunFolder.create(tempFolder())];
  const executor = { lanes: [(job) => playJob(job, cast, folder)], close: async () => {} };
  await conduct(jobsFor(cast, 1), { cast, folder, executor });
  expect(folder.results()).toMatchObject([
    { seed: "a", status: "error", points: null, error: expect.stringContaining("JSON") },
    { seed: "b", points: 100 },
  ]);
});

test("a thread that dies fails the job that it held, and is replaced", async () => {
  const entry = join(tempFolder(), "thread.mjs");
  writeFileSync(
    entry,
    `import { serveJobs } from "${pathToFileURL(join(root, "dist/runs/threads.js"))}";
     serveJobs(async ({ id }) => id === "fatal" ? process.exit(1) : { halt: id });`,
  );
  const {
    lanes: [lane],
    close,
  } = threadExecutor({ entry: pathToFileURL(entry), threads: 1, concurrency: 1 });
  await expect(lane({ id: "fatal" })).rejects.toThrow(/thread that played it stopped/);
  expect(await lane({ id: "next" })).toEqual({ halt: "next" });
  await close();
});
