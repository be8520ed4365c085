import { join } from "node:path";
import { modelAgent } from "../../src/agents/model/model-agent.ts";
import { playScript } from "../../src/agents/scripted.ts";
import { readRun } from "../../src/index.ts";
import { RunFolder } from "../../src/records/run-folder.ts";
import { playJob } from "../../src/runs/play.ts";
import { bin, exec, start, tempFolder, variant } from "./helpers.ts";
import { modelServer } from "./model-server.ts";

export const TASK = "lodging/extend-if-free";

/** `errandry run` in a new folder unless given one, with no key but those in `env`. */
export async function run(args, { env = {}, out = join(tempFolder(), "run") } = {}) {
  const inherited = Object.entries(process.env).filter(([name]) => !name.endsWith("_API_KEY"));
  const ran = await exec(process.execPath, [bin, "run", ...args, "--out", out, "--json"], {
    env: { ...Object.fromEntries(inherited), ...env },
  });
  const json = ran.stdout ? JSON.parse(ran.stdout) : {};
  return { ...ran, ...json, out, result: json.attempts?.[0], record: () => readRun(out)[0] };
}

/** One agent on seed 0 of the task, under `text` unless the flags say otherwise. */
export const runAgent = (agent, flags = [], options = {}) =>
  run([TASK, "--agent", agent, "--interface", "text", ...flags], options);

/** One attempt by a scripted model, in this process. */
export async function playModel(
  name,
  script,
  { task = TASK, interface: face = "text", ...given } = {},
) {
  const { url, requests } = await modelServer(script);
  const agent = modelAgent(name, { baseUrl: url, maxMinutes: 10, ...given });
  const job = {
    id: "one",
    task,
    seed: "0",
    agent: name,
    prompt: "request",
    interface: face,
    repeat: 0,
  };
  const folder = RunFolder.create(tempFolder());
  const played = await playJob(job, { tasks: [variant(task).task], agents: [agent] }, folder);
  return { ...played, requests, folder, record: folder.read(job.id) };
}

/** The tool calls that solve seed 0 of the task, for a scripted model or program to repeat. */
export async function winningCalls(name = "text") {
  const attempt = await start(variant(TASK), { interface: name });
  await playScript(attempt, attempt.variant.errand.scripts.reference);
  await attempt.grade();
  return attempt.record().steps.map(({ tool, args }) => ({ tool, args }));
}

/** A model script that makes one call a turn, then says goodbye. */
export const replaying =
  (calls) =>
  ({ index }) =>
    calls[index] ? { text: `Step ${index}.`, calls: [calls[index]] } : "All done.";

/** A graded result, for tests of what is made of results. */
export function fakeResult({ points = 100, ...given } = {}) {
  const facts = { task: "shop/a", seed: "0", repeat: 0, agent: "one", prompt: "request", ...given };
  const check = { id: "best", group: "choice", role: "core", weight: 100, floor: 0 };
  return {
    id: [facts.task, facts.seed, facts.agent, facts.prompt, facts.repeat]
      .join("_")
      .replace(/\W/g, "-"),
    ...{ revision: 1, interface: "text", worldHash: "hash", settings: {}, status: "graded" },
    ...{ endedBy: "finish", steps: 5, seconds: 2, violations: [] },
    ...{ points, reward: points / 100, solved: points === 100 },
    checks: [{ ...check, score: points / 100, reason: `scored ${points}` }],
    ...facts,
  };
}

/** Stores a result as a whole record, with any further lines before its end. */
export function store(folder, result, lines = []) {
  const { id, task, revision, seed, repeat, prompt, agent, worldHash, settings } = result;
  const recorder = folder.recorder(id);
  recorder.append({
    ...{ type: "start", format: 1, id, task, revision, seed, repeat, prompt, agent, worldHash },
    ...{ settings, interface: result.interface, startedAt: "2026-01-01T00:00:00.000Z" },
    ...{ instruction: "Buy fruit.", tools: [] },
  });
  for (const line of lines) recorder.append(line);
  if (result.status) recorder.append({ type: "end", result });
  return recorder;
}
