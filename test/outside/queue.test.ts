import { readdirSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Redis } from "ioredis";
import { expect, onTestFinished, test, vi } from "vitest";
import { readRun } from "../../src/index.ts";
import { PRESENCE } from "../../src/runs/queue/orders.ts";
import { bin, marks, root, running, tempFolder } from "../support/helpers.ts";
import { modelServer } from "../support/model-server.ts";
import { replaying, run, runAgent, TASK, winningCalls } from "../support/runs.ts";

/** A Redis that keeps nothing, so that a restart forgets every job. */
async function redis() {
  const probe = createServer();
  await new Promise((resolve) => probe.listen(0, "127.0.0.1", resolve));
  const { port } = probe.address();
  await new Promise((resolve) => probe.close(resolve));
  const args = ["--port", String(port), "--bind", "127.0.0.1", "--save", ""];
  const start = () => running("redis-server", args, /Ready to accept/, { cwd: tempFolder() });
  return { url: `redis://127.0.0.1:${port}`, start, ...(await start()) };
}

const worker = (url, ...args) =>
  running(process.execPath, [bin, "worker", "--queue", url, ...args], /is ready/, {
    cwd: tempFolder(),
  });

function recordsIn(out) {
  try {
    return readdirSync(join(out, "attempts")).length;
  } catch {
    return 0;
  }
}

test("500 attempts on three workers equal the local run, though one is killed and Redis restarts", async () => {
  const plan = [TASK, "--agent", "reference", "look-only", "--interface", "text"];
  const size = ["--seeds", "0-24", "--repeats", "10", "--concurrency", "12"];
  const queue = await redis();
  const [doomed] = await Promise.all([1, 2, 3].map(() => worker(queue.url)));
  const out = join(tempFolder(), "run");
  const reaching = (count) =>
    vi.waitUntil(() => recordsIn(out) >= count, { timeout: 120_000, interval: 20 });

  const remote = run([...plan, ...size, "--queue", queue.url], { out });
  await reaching(50);
  await doomed.kill();
  await reaching(250);
  await queue.kill();
  expect(recordsIn(out)).toBeLessThan(500);
  await queue.start();

  const [queued, local] = [await remote, await run([...plan, ...size])];
  expect(queued.code, queued.stderr).toBe(0);
  const whole = (path) => readRun(path).map(({ id, log, result }) => [id, log, marks(result)]);
  expect(whole(out)).toHaveLength(500);
  expect(whole(out)).toEqual(whole(local.out));
});

test("pictures come back, and a worker of another version is refused by name", async () => {
  const { url } = await redis();
  const client = new Redis(url);
  onTestFinished(() => client.disconnect());
  await client.set(`${PRESENCE}old-box-1`, "0.0.1");
  await worker(url);
  const flags = ["--agent", "reference", "--interface", "text", "--queue", url];
  const { result, stderr, out } = await run(["lodging/loyalty-and-requests", ...flags]);
  expect(stderr).toContain("Refused worker old-box-1: it runs Errandry 0.0.1");
  expect(result.reward).toBe(1);
  expect(readdirSync(join(out, "pictures"))).not.toEqual([]);

  const sizes = (await client.keys("*")).map((key) => client.call("MEMORY", "USAGE", key));
  expect(Math.max(...(await Promise.all(sizes)))).toBeLessThan(10_000);
});

test("while Redis is paused for 20 s, no attempt is thrown away or paid for twice", async () => {
  const { url, pid } = await redis();
  const calls = await winningCalls();
  let pause: Promise<unknown> | undefined;
  // The attempt is still under way when Redis is back, and has handed its job to the other worker.
  const model = await modelServer(async (turn) => {
    if (turn.index === 1 && !pause) {
      process.kill(pid, "SIGSTOP");
      pause = sleep(20_000).then(() => process.kill(pid, "SIGCONT"));
      await sleep(40_000);
    }
    return replaying(calls)(turn);
  });
  await Promise.all([1, 2].map(() => worker(url, "--base-url", model.url)));
  const { result } = await runAgent("vllm/m", ["--queue", url, "--no-probe"]);
  expect([result.reward, model.requests.length]).toEqual([1, calls.length]);
});

test("a worker runs only the code on its own disk, and needs its own keys", async () => {
  const { url } = await redis();
  const own = join(root, "examples/own-task/dentist.ts");
  const asking = (task, agent) => run([task, "--agent", agent, "--queue", url]);
  const plain = await worker(url);
  expect((await asking(TASK, "cmd:true")).stderr).toContain("runs no command from the queue");
  expect((await asking(TASK, "anthropic/some-model")).stderr).toContain("ANTHROPIC_API_KEY");
  expect((await asking(own, "reference")).stderr).toContain("not started with clinic/dentist");

  await plain.kill("SIGTERM");
  await worker(url, own);
  expect((await asking(own, "reference")).result.reward).toBe(1);
});

test("a Redis that is not there is named at once", async () => {
  const { url, kill } = await redis();
  await kill();
  expect(await run([TASK, "--agent", "idle", "--queue", url])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("Cannot reach Redis"),
  });
});

test("a worker that is given no task plays any level", async () => {
  const { url } = await redis();
  await worker(url);
  const { attempts } = await run(["itinerary@1-2", "--agent", "reference", "--queue", url]);
  expect(attempts).toMatchObject(
    [1, 2].map((level) => ({ task: `itinerary/multi-city@${level}`, reward: 1 })),
  );
});
