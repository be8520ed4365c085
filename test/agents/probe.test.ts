import { expect, test } from "vitest";
import { modelAgent } from "../../src/agents/model/model-agent.ts";
import { modelServer, SOON } from "../support/model-server.ts";
import { run } from "../support/runs.ts";

const READY = { calls: [{ tool: "report_ready" }] };
const hasPicture = ({ body }) => JSON.stringify(body).includes("iVBOR");
const blind = (request) =>
  hasPicture(request) ? { status: 400, message: "m is not a multimodal model" } : READY;

async function probed(probe, { model = "vllm/m", pictures = true, ...options } = {}) {
  const { url, probes } = await modelServer(() => "No.", { probe });
  const agent = modelAgent(model, { baseUrl: url, maxMinutes: 1, ...options });
  return { probes, warnings: await agent.probe({ pictures }) };
}

test.each(["anthropic/claude-sonnet-5", "openai/gpt-6", "google/gemini-3-pro", "vllm/m"])(
  "%s passes with one small request",
  async (model) => {
    const { probes, warnings } = await probed(undefined, { model });
    expect([warnings, probes.map(hasPicture)]).toEqual([[], [true]]);
    expect(JSON.stringify(probes[0].body).length).toBeLessThan(1_500);
  },
);

test.each([
  [() => ({ status: 401 }), /set OPENAI_COMPATIBLE_API_KEY/],
  [blind, /add --text-only/],
  [
    () => ({ status: 400, message: '"auto" tool choice requires --enable-auto-tool-choice' }),
    /tool-call parser/,
  ],
  [() => ({ status: 400, message: "top_k must be positive" }), /top_k.*--extra-body/s],
  [() => ({ status: 400, message: "The maximum context length is 4096" }), /Lower --max-output/],
])("what would fail every attempt is thrown, with its remedy: %#", async (probe, remedy) => {
  await expect(probed(probe)).rejects.toMatchObject({
    name: "UsageError",
    message: expect.stringMatching(remedy),
  });
});

test.each([
  [() => '<tool_call>{"name": "report_ready"}</tool_call>', {}, /tool parser may be off/],
  [() => "Ready!", {}, /called no tool/],
  [() => ({ status: 503, headers: SOON }), {}, /untested/],
  [blind, { pictures: false }, /Add --text-only/],
  [
    undefined,
    { model: "anthropic/glm-5" },
    /cut at 4096 tokens unless you give --max-output-tokens/,
  ],
])("what only might is a warning: %#", async (probe, options, warning) => {
  expect((await probed(probe, options)).warnings).toEqual([expect.stringMatching(warning)]);
});

test("a run that fails its probe plays nothing, and passes once the remedy is taken", async () => {
  const { url, requests, probes } = await modelServer(() => "No.", { probe: blind });
  const tasks = ["lodging/big-dog", "lodging/crib-near-station"];
  const args = [...tasks, "--agent", "vllm/m", "--base-url", url];
  const stopped = await run(args);
  expect([stopped.code, stopped.stderr, requests]).toEqual([
    2,
    expect.stringMatching(/--text-only/),
    [],
  ]);

  const { attempts, stderr } = await run([...args, "--text-only"], { out: stopped.out });
  expect(attempts).toMatchObject([
    { task: tasks[0], interface: "text", settings: { textOnly: true } },
  ]);
  expect([stderr, probes.length]).toEqual([expect.stringContaining(`need vision: ${tasks[1]}`), 2]);
});
