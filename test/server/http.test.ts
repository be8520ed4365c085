import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { describe, expect, test, vi } from "vitest";
import { RunFolder } from "../../src/records/run-folder.ts";
import { Lobby } from "../../src/server/lobby.ts";
import { Places } from "../../src/server/places.ts";
import { tempFolder } from "../support/helpers.ts";
import { call, request, serving } from "../support/serving.ts";

describe.each([
  ["in memory", () => undefined],
  ["on disk", () => RunFolder.create(tempFolder())],
])("with records %s", (_where, folder) => {
  test("an attempt is started, played, forked, graded and read", async () => {
    const { begin, operator } = await serving(new Lobby(folder()));
    const attempt = await begin({ seed: "held-out-seed" });
    const briefing = await request("GET", attempt.agentUrl);
    expect(briefing.json).toEqual({ instruction: attempt.instruction, tools: attempt.tools });
    for (const secret of ["held-out-seed", attempt.id, attempt.worldHash])
      expect(briefing.text + attempt.agentUrl).not.toContain(secret);

    await call(attempt, "open", { url: "/trips" });
    const fork = await operator("POST", `/attempts/${attempt.id}/fork`);
    expect(fork.status).toBe(201);
    expect(await call(attempt, "finish")).toMatchObject({ done: true, isError: false });
    expect((await call(fork.json, "read")).content[0].text).toContain("# Trips");

    const { json: result } = await operator("POST", `/attempts/${attempt.id}/grade`);
    expect(result).toMatchObject({
      status: "graded",
      endedBy: "finish",
      steps: 2,
      points: 15,
      reward: 0,
      seed: "held-out-seed",
    });
    expect((await operator("POST", `/attempts/${attempt.id}/grade`)).json).toEqual(result);
    expect((await operator("GET", `/attempts/${attempt.id}/log`)).json).toMatchObject({
      format: 1,
      result,
      steps: { length: 2 },
    });
    expect((await request("GET", attempt.agentUrl)).status).toBe(404);

    expect((await operator("DELETE", `/attempts/${fork.json.id}`)).status).toBe(204);
    expect((await operator("POST", `/attempts/${fork.json.id}/grade`)).status).toBe(404);
  });
});

test("a repeated callId acts once, even when the two race", async () => {
  const { begin, operator } = await serving();
  const attempt = await begin();
  const [first, second] = await Promise.all([
    call(attempt, "open", { url: "/trips" }, "a"),
    call(attempt, "open", { url: "/trips" }, "a"),
  ]);
  expect(second).toEqual(first);
  for (let id = 0; id < 10; id++) await call(attempt, "read", {}, id);
  expect((await call(attempt, "open", { url: "/trips" }, "a")).isError).toBe(true);
  expect((await operator("POST", `/attempts/${attempt.id}/grade`)).json.steps).toBe(11);
});

test("every operator route in the OpenAPI document needs the token", async () => {
  const { url, begin } = await serving();
  const { id, agentUrl } = await begin();
  const { paths } = (await request("GET", `${url}/openapi.json`)).json;
  const routes = Object.entries(paths)
    .filter(([path]) => path.startsWith("/v1"))
    .flatMap(([path, methods]) => Object.keys(methods).map((method) => [method, path]));
  expect(routes).toHaveLength(6);
  for (const [method, path] of routes) {
    const { status } = await request(
      method.toUpperCase(),
      url + path.replace("{id}", id),
      undefined,
      { authorization: `Bearer ${agentUrl.split("/").at(-1)}` },
    );
    expect([path, status]).toEqual([path, 401]);
  }
  expect((await request("GET", `${url}/health`)).status).toBe(200);
});

test.each([
  [{ task: "lodging/add-a-gest", seed: 0 }, 404, /Did you mean/],
  [{ task: "lodging/add-a-guest" }, 400, /seed/],
  [{ task: "lodging/add-a-guest", seed: 0, promt: "rules" }, 400, /promt/],
  [{ task: "x".repeat(5_000_000), seed: 0 }, 413, /limit/],
])("a bad start is refused with its cause (%#)", async (body, status, message) => {
  const { operator } = await serving();
  expect(await operator("POST", "/attempts", body)).toMatchObject({
    status,
    json: { error: { code: expect.any(String), message: expect.stringMatching(message) } },
  });
});

test("a full server answers 429, and an idle attempt is graded to make room", async () => {
  const lobby = new Lobby(undefined, { places: new Places({ attempts: 1, screens: 1 }) });
  const { begin, operator } = await serving(lobby);
  const first = await begin();
  const refused = await operator("POST", `/attempts/${first.id}/fork`);
  expect([refused.status, refused.headers.get("retry-after")]).toEqual([429, "5"]);
  await operator("POST", `/attempts/${first.id}/grade`);

  const { id } = await begin({ idleSeconds: 0.01 });
  await vi.waitUntil(() => lobby.size === 0, 30_000);
  expect((await operator("POST", `/attempts/${id}/grade`)).json).toMatchObject({
    status: "graded",
    endedBy: "idle",
  });
});

test("MCP over HTTP gives the same instruction and tools", async () => {
  const { begin } = await serving();
  const { mcpUrl, instruction, tools } = await begin();
  const client = new Client({ name: "test", version: "1" });
  await client.connect(new StreamableHTTPClientTransport(new URL(mcpUrl)));
  expect([client.getInstructions(), (await client.listTools()).tools]).toEqual([
    instruction,
    tools,
  ]);
  expect(
    await client.callTool({ name: "calculate", arguments: { expression: "6*7" } }),
  ).toMatchObject({ content: [{ text: "42" }] });
  expect((await client.callTool({ name: "click", arguments: {} })).isError).toBe(true);
  expect((await client.getPrompt({ name: "errand" })).messages[0].content.text).toBe(instruction);
  await expect(client.getPrompt({ name: "erand" })).rejects.toMatchObject({ code: -32602 });
  await client.close();
});

test.each([
  ["http://localhost:6274", 200],
  ["https://foreign.example", 403],
  ["null", 403],
])("MCP answers a page on %s with %i", async (origin, status) => {
  const { begin } = await serving();
  const response = await fetch((await begin()).mcpUrl, {
    method: "POST",
    headers: {
      origin,
      "content-type": "application/json",
      accept: "application/json, text/event-stream",
    },
    body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/list" }),
  });
  expect(response.status).toBe(status);
});

test("live attempts on one seed share a world, however many other seeds come between", async () => {
  const lobby = new Lobby();
  const { begin } = await serving(lobby);
  const variantOn = async (seed) => (await lobby.seat((await begin({ seed })).id)).attempt.variant;
  const first = await variantOn("shared");
  for (let seed = 0; seed < 40; seed++) await variantOn(seed);
  expect((await variantOn("shared")) === first).toBe(true);
});
