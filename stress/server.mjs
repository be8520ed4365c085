// A real `errandry serve` on loopback, and a light client for it.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { Agent, request } from "node:http";
import { json } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { range } from "../dist/engine/lists.js";

export const bin = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));
const LANES = 8;
const THREADS = 2;

/** Runs `use` against a new server, which must have logged no failure by the end. */
export async function withServer(flags, use, { env, cores } = {}) {
  const node = [
    process.execPath,
    "--expose-gc",
    "--import",
    new URL("gauge.mjs", import.meta.url).href,
  ];
  const serve = [bin, "serve", "--port", "0", "--threads", String(THREADS), ...flags];
  const [command, ...args] = [...(cores ? ["taskset", "-c", cores] : []), ...node, ...serve];
  const child = spawn(command, args, {
    env: { ...process.env, ...env },
    stdio: ["ignore", "pipe", "pipe", "ipc"],
  });
  const exited = once(child, "exit");
  let log = "";
  child.stderr.on("data", (data) => {
    log += data;
  });
  const [first] = await Promise.race([
    once(child.stdout, "data"),
    exited.then(() => assert.fail(log)),
  ]);
  const { url, token } = JSON.parse(first);
  const agent = new Agent({ keepAlive: true });

  const send = (method, address, body, extra) =>
    new Promise((resolve, reject) => {
      const headers = {
        authorization: `Bearer ${token}`,
        "content-type": "application/json",
        ...extra,
      };
      request(new URL(address, url), { method, agent, headers }, (response) =>
        json(response).then(
          (reply) => resolve({ status: response.statusCode, body: reply }),
          reject,
        ),
      )
        .on("error", reject)
        .end(JSON.stringify(body));
    });
  const ok = async (...asked) => {
    const { status, body } = await send(...asked);
    assert(status < 300, `${asked[1]}: ${JSON.stringify(body)}`);
    return body;
  };
  const server = {
    url,
    pid: child.pid,
    send,
    ok,
    async start(task, seed, options) {
      const { id, agentUrl } = await ok("POST", "/v1/attempts", {
        task,
        seed,
        interface: "text",
        ...options,
      });
      return {
        id,
        agentUrl,
        call: (tool, args, callId) => ok("POST", `${agentUrl}/call`, { tool, args, callId }),
        grade: () => ok("POST", `/v1/attempts/${id}/grade`),
        record: () => ok("GET", `/v1/attempts/${id}/log`),
      };
    },
    async memory() {
      child.send(THREADS);
      return (await once(child, "message"))[0];
    },
    async kill() {
      child.kill("SIGKILL");
      await exited;
    },
  };
  try {
    const outcome = await use(server);
    assert.equal(log, "");
    return outcome;
  } finally {
    agent.destroy();
    child.kill();
    await exited;
  }
}

/** Calls `job` with each index below `count`, a few at a time. */
export async function inLanes(count, job, lanes = LANES) {
  const indexes = range(count).values();
  await Promise.all(
    range(lanes).map(async () => {
      for (const index of indexes) await job(index);
    }),
  );
}
