// npm run real-server -- MODEL.gguf [--steps N] [--out DIR]
// Plays level 1 against llama.cpp's server, and checks the plumbing. The model's score is no part of it.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { readRun } from "../../dist/index.js";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { steps: { type: "string", default: "2" }, out: { type: "string" } },
});
const [model] = positionals;
if (!model || !existsSync(model)) {
  console.error("Name a GGUF file. docs/models.md says how to make one.");
  process.exit(2);
}

const { steps: maxSteps, out = mkdtempSync(join(tmpdir(), "errandry-real-")) } = values;

const children = new Set();
process.on("exit", () => {
  for (const child of children) child.kill("SIGKILL");
});
process.on("SIGTERM", () => process.exit(143));

function start(program, args, stdio) {
  const child = spawn(program, args, { stdio });
  children.add(child);
  return child;
}

async function freePort() {
  const holder = createServer().listen(0, "127.0.0.1");
  await once(holder, "listening");
  const { port } = holder.address();
  await once(holder.close(), "close");
  return port;
}

async function serve(context) {
  const port = await freePort();
  const flags = `--host 127.0.0.1 --port ${port} --threads 1 --parallel 1 --ctx-size ${context} --seed 1`;
  // A build for any processor is slow with half-precision numbers.
  const cache = ["--cache-type-k", "f32", "--cache-type-v", "f32"];
  const template = ["--jinja", "--chat-template-file", here("tools.jinja")];
  const server = start(
    "llama-server",
    ["-m", model, ...flags.split(" "), ...cache, ...template],
    "ignore",
  );
  await once(server, "spawn");
  const url = `http://127.0.0.1:${port}/v1`;
  while (!(await fetch(`${url}/health`).catch(() => {}))?.ok) {
    assert.equal(server.exitCode, null, "llama-server would not start");
    await sleep(500);
  }
  return { url, kill: () => server.kill("SIGKILL") };
}

/** Resolves to the run's exit code. */
async function run(folder, { url }, args) {
  const flags = `--agent llamacpp/small --base-url ${url} --text-only --concurrency 1 --max-output-tokens 32`;
  const line = [here("../../dist/cli/main.js"), "run", ...`${args} ${flags}`.split(" ")];
  const [code] = await once(start(process.execPath, [...line, "--out", folder], "inherit"), "exit");
  return code;
}

const gradedIn = (folder) =>
  existsSync(join(folder, "attempts"))
    ? readRun(folder).filter(({ result }) => result?.status === "graded")
    : [];

async function killAndResume(folder) {
  const plan = `trip-rescue@1 itinerary@1 --seeds 0-9 --max-steps ${maxSteps}`;
  const textOf = ({ id }) => readFileSync(join(folder, "attempts", `${id}.jsonl`), "utf8");
  const first = await serve(8_192);
  let code;
  const stopped = run(folder, first, plan).then((given) => {
    code = given;
  });
  while (code === undefined && gradedIn(folder).length < 10) await sleep(1_000);
  const errors = readRun(folder).filter(({ result }) => result?.status === "error");
  assert.deepEqual([code, errors], [undefined, []], "all goes well while the server lives");
  first.kill();
  await stopped;
  assert.equal(code, 2, "the run stops once its server has gone");
  const before = gradedIn(folder);
  const texts = before.map(textOf);

  const second = await serve(8_192);
  assert.equal(await run(folder, second, plan), 0, "the resumed run ends with no error");
  second.kill();
  const after = gradedIn(folder);
  assert.deepEqual([after.length, readRun(folder).length], [20, 20]);
  assert.deepEqual(before.map(textOf), texts, "graded attempts are not played again");
  const addresses = new Set(after.map(({ settings }) => settings.baseUrl));
  assert.deepEqual(addresses, new Set([first.url, second.url]));
  const steps = after.flatMap((record) => record.steps);
  assert.ok(steps.length > 0, "the model called tools");
  return `20 attempts were graded, ${before.length} of them before the server was killed. Of ${steps.length} calls, ${steps.filter(({ isError }) => isError).length} were refused.`;
}

async function overflow(folder) {
  const server = await serve(2_048);
  assert.equal(
    await run(folder, server, "trip-rescue --prompt rules --seeds 0-1 --max-steps 2"),
    0,
  );
  server.kill();
  const endings = gradedIn(folder).map(({ result }) => result.endedBy);
  assert.deepEqual(endings, ["context", "context"]);
  return `With a context of 2,048 tokens, attempts ended by ${endings.join(" and ")}.`;
}

const findings = [await overflow(join(out, "overflow")), await killAndResume(join(out, "resume"))];
console.log(`\n${findings.join("\n")}\nThe runs are in ${out}.`);
