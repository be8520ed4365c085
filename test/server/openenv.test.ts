import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import WebSocket from "ws";
import { TASK, winningCalls } from "../support/runs.ts";
import { serving, TOKEN } from "../support/serving.ts";

async function connected(url, options) {
  const socket = new WebSocket(url.replace("http", "ws"), options);
  await once(socket, "open");
  onTestFinished(() => socket.terminate());
  return async (message) => {
    socket.send(typeof message === "string" ? message : JSON.stringify(message));
    return JSON.parse((await once(socket, "message"))[0]);
  };
}

const calling = ({ tool, args }) => ({
  type: "step",
  data: { type: "call_tool", tool_name: tool, arguments: args },
});

test("an episode is paid once, at its end", async () => {
  const send = await connected(`${(await serving()).url}/openenv/${TOKEN}/ws`);
  const { data } = await send({ type: "reset", data: { task: TASK, seed: 0 } });
  expect(data.observation.tools.map(({ name }) => name)).toContain("finish");

  const calls = await winningCalls();
  const paid = [];
  for (const call of calls) paid.push((await send(calling(call))).data);
  expect(paid.map(({ reward, done }) => [reward, done])).toEqual([
    ...calls.slice(1).map(() => [0, false]),
    [1, true],
  ]);
  expect((await send({ type: "state" })).data.step_count).toBe(calls.length);
  expect((await send(calling(calls.at(-1)))).data.code).toBe("SESSION_ERROR");
});

test("a bad message gets an error, and the episode goes on", async () => {
  const headers = { authorization: `Bearer ${TOKEN}` };
  const send = await connected(`${(await serving()).url}/ws`, { headers });
  await send({ type: "reset", data: { task: TASK, seed: 0 } });
  expect((await send("{")).data.code).toBe("INVALID_JSON");
  expect((await send({ type: "dance" })).data.code).toBe("VALIDATION_ERROR");
  expect((await send({ type: "reset", data: { task: "no/such" } })).type).toBe("error");
  for (const tool of ["fly", "read"])
    expect((await send(calling({ tool }))).data.observation).toMatchObject({
      error: null,
      result: { isError: tool === "fly" },
    });
});

test("a named session is reset over the WebSocket, and played by JSON-RPC", async () => {
  const { url } = await serving();
  const rpc = async (method, params, token = TOKEN) => {
    const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method, params });
    return (await fetch(`${url}/openenv/${token}/mcp`, { method: "POST", body })).json();
  };
  expect((await rpc("openenv/session/create", {}, "wrong")).error.code).toBe("unauthorized");
  const { session_id } = (await rpc("openenv/session/create")).result;
  const send = await connected(`${url}/openenv/${TOKEN}/ws?session_id=${session_id}`);
  const { observation } = (await send({ type: "reset", data: { task: TASK, seed: 0 } })).data;
  expect(observation.metadata.instruction).toMatch(/call finish/);
  expect((await rpc("tools/list", { session_id })).result.tools).toEqual(observation.tools);

  const replies = [];
  for (const { tool, args } of await winningCalls())
    replies.push(await rpc("tools/call", { session_id, name: tool, arguments: args }));
  expect(replies.at(-1).result).toMatchObject({ reward: 1, done: true });
  await rpc("openenv/session/close", { session_id });
  expect((await rpc("tools/list", { session_id })).error.message).toMatch(/No session/);
});

test.each(["/ws", "/openenv/wrong/ws"])("%s is refused without the token", async (path) => {
  await expect(connected(`${(await serving()).url}${path}`)).rejects.toThrow("401");
});

test("a reset takes a level in the id", async () => {
  const send = await connected(`${(await serving()).url}/openenv/${TOKEN}/ws`);
  const reset = (level) =>
    send({ type: "reset", data: { task: `itinerary/multi-city@${level}`, seed: 0 } });
  expect((await reset(1)).data.observation.instruction).toContain("2-day trip");
  expect((await reset(5)).data.message).toContain("It has levels 1, 2, 3 and 4.");
});
