import { once } from "node:events";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { expect, test, vi } from "vitest";
import WebSocket from "ws";
import { textOf } from "../../src/attempt/content.ts";
import { range } from "../../src/engine/lists.ts";
import { errandry, refOf, root, start, tempFolder, variant } from "../support/helpers.ts";
import { call, request, served, TOKEN } from "../support/serving.ts";

const task = "test/troubled";
const say = async (...asked) => textOf(await call(...asked));

async function troubled(...flags) {
  const gates = tempFolder();
  const module = join(root, "test/support/troubled-task.ts");
  const server = await served([module, ...flags], { env: { GATES: gates } });
  return {
    ...server,
    begin: (seed = 0) => server.begin({ task, seed }),
    blocked: () => vi.waitUntil(() => existsSync(join(gates, "reached")), 120_000),
    unblock: () => writeFileSync(join(gates, "open"), ""),
  };
}

test("attempts spread over the threads, behind today's routes and one limit", async () => {
  const server = await troubled(
    "lodging/crib-near-station",
    "--threads",
    "2",
    "--max-attempts",
    "12",
  );
  const { url, begin, operator, grade } = server;
  const attempts = await Promise.all(range(12).map(() => begin()));
  const threads = await Promise.all(attempts.map((attempt) => say(attempt, "thread")));
  expect(new Set(threads).size).toBe(2);
  expect((await begin()).error.code).toBe("server_full");

  for (const [at, attempt] of attempts.entries()) {
    if (at % 2) expect((await operator("DELETE", `/attempts/${attempt.id}`)).status).toBe(204);
    else expect(await grade(attempt)).toEqual(await grade(attempt));
  }
  const [one, other] = [await begin("a"), await begin("b")];
  const fork = (await operator("POST", `/attempts/${other.id}/fork`)).json;
  expect(await say(fork, "thread")).toBe(await say(other, "thread"));
  expect((await operator("GET", `/attempts/${fork.id}/log`)).json.forkOf).toBe(other.id);
  for (const { mcpUrl } of [one, other]) {
    const client = new Client({ name: "test", version: "1" });
    await client.connect(new StreamableHTTPClientTransport(new URL(mcpUrl)));
    for (const _ of range(2)) await client.callTool({ name: "read", _meta: { callId: "same" } });
    await client.close();
  }
  expect((await grade(one)).steps).toBe(1);

  const socket = new WebSocket(`${url.replace("http", "ws")}/openenv/${TOKEN}/ws`);
  await once(socket, "open");
  socket.send(JSON.stringify({ type: "reset", data: { task, seed: 0 } }));
  expect(String((await once(socket, "message"))[0])).toContain("Mill Lane Surgery");
  socket.close();
  await vi.waitFor(
    async () => expect(await server.metrics()).toContain('ended_by="stopped"} 1'),
    60_000,
  );
  await expect(once(new WebSocket(`${url.replace("http", "ws")}/ws`), "open")).rejects.toThrow(
    "401",
  );

  const metrics = await server.metrics();
  expect(metrics).toContain(
    'errandry_attempts_graded_total{status="graded",ended_by="operator"} 7',
  );
  expect(metrics).toContain('errandry_request_duration_seconds_count{kind="start",status="429"} 1');
  expect(metrics).not.toContain(other.id);
  expect((await request("GET", `${url}/metrics`)).status).toBe(401);
  expect((await request("GET", `${url}/agent/unknown`)).json.error.code).toBe("not_found");

  // A map and its zoom are drawn on another thread, from a world that was made on a third.
  const remote = await server.operator("POST", "/attempts", {
    task: "lodging/crib-near-station",
    seed: 0,
    interface: "text",
  });
  const local = await start(variant("lodging/crib-near-station"));
  const search = { url: "/search?where=Kyoto&checkin=2026-12-18&checkout=2026-12-21&adults=2" };
  await local.call("open", search);
  const look = {
    ref: refOf(await say(remote.json, "open", search), "image: Map"),
    region: [0, 0, 50, 50],
  };
  expect(await call(remote.json, "view_image", look)).toEqual(await local.call("view_image", look));
  expect(server.output().trim().split("\n")).toHaveLength(1);
});

test("no step waits for a world, and starts past the queue's limit get 429", async () => {
  const server = await troubled("--threads", "1", "--max-queue", "1");
  const neighbour = await server.begin();
  const slow = server.begin("slow");
  await server.blocked();
  expect(await say(neighbour, "read")).toContain("Free times");
  const refused = await server.operator("POST", "/attempts", { task, seed: 0 });
  expect([refused.status, refused.json.error.code, refused.headers.get("retry-after")]).toEqual([
    429,
    "overloaded",
    "1",
  ]);
  server.unblock();
  expect(await say(await slow, "read")).toContain("Free times");
  // A copy of this world would fail the task's own comparison, so none is made.
  expect(await say(await server.begin("constant"), "identity")).toBe("true");
});

test("calls past the queue's limit get 429, which errandry call waits out", async () => {
  const server = await troubled("--threads", "1", "--max-queue", "1");
  const attempt = await server.begin();
  const held = range(16).map(() => call(attempt, "block"));
  const seen = (text) =>
    vi.waitFor(async () => expect(await server.metrics()).toContain(text), 120_000);
  await seen('errandry_waiting_requests{thread="0"} 16');
  const patient = errandry("call", "--url", attempt.agentUrl, "read");
  await seen('kind="call",status="429"');
  server.unblock();
  await Promise.all(held);
  expect(await patient).toMatchObject({ code: 0, stdout: expect.stringContaining("Free times") });
  expect((await server.grade(attempt)).steps).toBe(17);
});

test.each([
  ["in memory", () => []],
  ["on disk", () => ["--out", tempFolder()]],
])("a thread that dies costs no acknowledged step, with records %s", async (_, flags) => {
  const server = await troubled("--threads", "1", "--max-attempts", "3", ...flags());
  const [killer, parent] = [await server.begin(), await server.begin()];
  const ref = refOf(await say(parent, "read"), "button");
  const fork = (await server.operator("POST", `/attempts/${parent.id}/fork`)).json;
  const booked = await call(parent, "click", { ref }, "booking");

  const death = await request("POST", `${killer.agentUrl}/call`, { tool: "die" });
  expect([death.status, death.headers.get("retry-after")]).toEqual([503, "1"]);
  expect(await call(parent, "click", { ref }, "booking")).toEqual(booked);
  expect(await call(fork, "click", { ref }, "booking")).toEqual(booked);
  expect((await server.begin()).error.code).toBe("server_full");
  const results = await Promise.all([killer, parent, fork].map(server.grade));
  expect(results.map(({ steps }) => steps)).toEqual([0, 2, 2]);
  expect(await server.metrics()).toContain("errandry_thread_deaths_total 1");
});
