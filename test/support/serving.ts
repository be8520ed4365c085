import { onTestFinished } from "vitest";
import { catalog } from "../../src/catalog.ts";
import { serverApp } from "../../src/server/app.ts";
import { listen } from "../../src/server/listen.ts";
import { Lobby } from "../../src/server/lobby.ts";
import { openEnvUpgrade } from "../../src/server/openenv.ts";
import { bin, running } from "./helpers.ts";

export const TOKEN = "operator-token";

export async function request(method, url, body, headers = {}) {
  const response = await fetch(url, { method, headers, body: body && JSON.stringify(body) });
  const text = await response.text();
  return {
    status: response.status,
    headers: response.headers,
    text,
    json: text && JSON.parse(text),
  };
}

/** A server on a free loopback port, closed when the test ends. */
export async function serving(lobby = new Lobby(), tasks = catalog) {
  const { url, close } = await listen(
    serverApp(lobby, tasks, TOKEN),
    {},
    openEnvUpgrade(lobby, tasks, TOKEN),
  );
  onTestFinished(async () => {
    await close();
    await lobby.close();
  });
  return clientOf(url);
}

/** A real `errandry serve`, killed when the test ends. `restart` kills it now, and starts another. */
export async function served(flags, { port = "0", env = {} } = {}) {
  const { match, kill, output } = await running(
    process.execPath,
    [bin, "serve", "--port", port, ...flags],
    /"url":"(.*?:(\d+))"/,
    { env: { ...process.env, ERRANDRY_TOKEN: TOKEN, ...env } },
  );
  const again = (others = flags) => served(others, { port: match[2], env });
  const restart = (others) => kill().then(() => again(others));
  const metrics = async () => {
    const headers = { authorization: `Bearer ${TOKEN}` };
    return (await fetch(`${match[1]}/metrics`, { headers })).text();
  };
  return { ...clientOf(match[1]), kill, again, restart, output, metrics };
}

export const call = async ({ agentUrl }, tool, args, callId) =>
  (await request("POST", `${agentUrl}/call`, { tool, args, callId })).json;

function clientOf(url) {
  const operator = (method, path, body, headers) =>
    request(method, `${url}/v1${path}`, body, { authorization: `Bearer ${TOKEN}`, ...headers });
  const grade = async ({ id }) => (await operator("POST", `/attempts/${id}/grade`)).json;
  const begin = async (options) =>
    (
      await operator("POST", "/attempts", {
        task: "lodging/add-a-guest",
        seed: 0,
        interface: "text",
        ...options,
      })
    ).json;
  return { url, operator, begin, grade };
}
