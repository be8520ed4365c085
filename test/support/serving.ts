import { onTestFinished } from "vitest";
import { catalog } from "../../src/catalog.ts";
import { serverApp } from "../../src/server/app.ts";
import { listen } from "../../src/server/listen.ts";
import { Lobby } from "../../src/server/lobby.ts";
import { openEnvUpgrade } from "../../src/server/openenv.ts";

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
  const operator = (method, path, body) =>
    request(method, `${url}/v1${path}`, body, { authorization: `Bearer ${TOKEN}` });
  const begin = async (options) =>
    (
      await operator("POST", "/attempts", {
        task: "lodging/add-a-guest",
        seed: 0,
        interface: "text",
        ...options,
      })
    ).json;
  return { url, operator, begin };
}
