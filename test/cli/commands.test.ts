import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, onTestFinished, test } from "vitest";
import { readRun } from "../../src/index.ts";
import { parseSeeds } from "../../src/runs/seeds.ts";
import { bin, errandry, refOf, tempFolder } from "../support/helpers.ts";
import { request } from "../support/serving.ts";

const task = "lodging/add-a-guest";

test("list filters by tag", async () => {
  const tasks = JSON.parse((await errandry("list", "--tag", "nav", "--json")).stdout);
  expect(tasks[0]).toMatchObject({
    id: "lodging/crib-near-station",
    suite: "lodging",
    difficulty: 3,
    defaultInterface: "screen",
    needsVision: true,
  });
  expect(tasks.map(({ id }) => id)).not.toContain(task);
});

test.each([
  [["chek"], /Did you mean check/],
  [["check", "lodgin"], /Did you mean "lodging"/],
  [["check", "--seeds", "9-3"], /backwards/],
  [["run", task, "--agent", "slip:rebook"], /Did you mean "slip:rebooks"/],
  [["run", task, "--agent", "idle", "--prompt", "rule"], /Did you mean "rules"/],
  [["run", task, "--agent", "idle", "--repeats", "0"], /whole number/],
  [["mcp", "lodging"], /is a suite/],
  [["grade", "no-such-folder"], /not a run/],
])("%j is wrong usage", async (args, message) => {
  expect(await errandry(...args)).toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringMatching(message),
  });
});

test("seeds are ranges or any strings", () => {
  expect(parseSeeds("0-2, 2,held-out,007")).toEqual(["0", "1", "2", "held-out", "007"]);
  for (const text of ["", "1,,2", "0-99999999"]) expect(() => parseSeeds(text)).toThrow(/seed/);
});

test("run skips baselines that do not apply, resumes, and regrades to the same results", async () => {
  const out = tempFolder();
  const args = [
    "run",
    task,
    "--agent",
    "reference",
    "first-result",
    "slip:declines-towels",
    "--seeds",
    "0,x/y",
    "--interface",
    "text",
    "--out",
    out,
    "--json",
  ];
  const first = await errandry(...args);
  const { attempts, summary } = JSON.parse(first.stdout);
  expect(first.code).toBe(0);
  expect(summary).toMatchObject([
    { agent: "reference", attempts: 2, points: 100, reward: 1 },
    { agent: "slip:declines-towels", points: 85, solved: 0 },
  ]);
  expect(readFileSync(join(out, "report.md"), "utf8")).toContain("slip:declines-towels");
  expect(JSON.parse((await errandry(...args)).stdout).attempts).toEqual(attempts);
  expect(JSON.parse((await errandry("grade", out, "--json")).stdout).attempts).toEqual(
    expect.arrayContaining(attempts),
  );
});

test("check prints one JSON document", async () => {
  const { code, stdout } = await errandry("check", task, "--seeds", "0", "--json");
  expect([code, JSON.parse(stdout)]).toMatchObject([
    0,
    { ok: true, tasks: [{ task, seeds: 1, failures: [], baselines: { idle: 0 } }] },
  ]);
});

test("call works a served attempt, and a kill loses no acknowledged step", async () => {
  const out = tempFolder();
  const server = spawn(process.execPath, [bin, "serve", "--port", "0", "--out", out]);
  onTestFinished(() => void server.kill());
  const { url, token } = JSON.parse(await once(server.stdout, "data"));
  const body = { task: "lodging/crib-near-station", seed: 0, interface: "text" };
  const { agentUrl } = (
    await request("POST", `${url}/v1/attempts`, body, { authorization: `Bearer ${token}` })
  ).json;
  const call = (...args) => errandry("call", "--url", agentUrl, ...args);

  expect((await call()).stdout).toMatch(/Kyoto.*Tools:.*view_image/s);
  const results = await call("open", '{"url": "/search?where=Kyoto"}');
  const picture = await call("view_image", `{"ref": ${refOf(results.stdout, "image")}}`);
  const saved = readFileSync(picture.stdout.trim().replace("Picture saved to ", ""));
  expect([(await call("click", "{ref")).code, (await call("click", "{}")).code]).toEqual([2, 1]);

  server.kill("SIGKILL");
  await once(server, "exit");
  const [{ steps, log, result }] = readRun(out);
  expect([steps.map(({ tool }) => tool), log, result]).toEqual([
    ["open", "view_image", "click"],
    [
      { type: "shown", facts: expect.arrayContaining([expect.stringMatching(/^nightly:/)]) },
      { type: "shown", facts: ["streets:kyoto"] },
    ],
    undefined,
  ]);
  expect(readFileSync(join(out, "pictures", `${steps[1].content[0].hash}.png`))).toEqual(saved);
});

test("mcp serves one attempt over stdio, and grades it when the client leaves", async () => {
  const out = tempFolder();
  const client = new Client({ name: "test", version: "1" });
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args: [bin, "mcp", task, "--out", out],
      stderr: "ignore",
    }),
  );
  expect(client.getInstructions()).toContain("STY-4410");
  expect((await client.callTool({ name: "read" })).content[0].text).toContain("Staywick");
  await client.close();
  expect(readRun(out)[0].result).toMatchObject({ status: "graded", endedBy: "stopped", steps: 1 });
});
