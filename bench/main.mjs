// Times a step of ours beside @playwright/mcp on the same results page, in one run.
import { cpus } from "node:os";
import { Attempt } from "../dist/attempt/attempt.js";
import { catalog } from "../dist/catalog.js";
import { findTask } from "../dist/engine/task.js";
import { variantOf } from "../dist/engine/variant.js";
import { plainTable } from "../dist/runs/table.js";
import { browserUrlOf } from "../dist/server/addresses.js";
import { agentApp } from "../dist/server/app.js";
import { listen } from "../dist/server/listen.js";
import { Lobby } from "../dist/server/lobby.js";
import { errandryMcp, playwrightMcp } from "./clients.mjs";
import { medianMs } from "./measure.mjs";

const task = "lodging/crib-near-station";
const variant = variantOf(findTask(catalog, task), "0");
const results = "search?where=Kyoto&checkin=2026-12-18&checkout=2026-12-21&adults=2&infants=1";

/** Times `step`, and makes sure that what it returns is the results page. */
async function timed(step, runs) {
  const view = await step();
  if (!/\d+ stays in Kyoto/.test(view)) throw new Error(`Not the results page:\n${view}`);
  return { ms: await medianMs(step, runs), characters: view.length };
}

async function peer() {
  const lobby = new Lobby();
  const server = await listen(agentApp(lobby));
  const link = browserUrlOf(
    await lobby.admit("url", 600, () => Attempt.start(variant, { interface: "url" })),
    server.url,
  );
  const client = await playwrightMcp();
  await client.call("browser_navigate", { url: link });
  const timing = await timed(async () => {
    await client.call("browser_navigate", { url: `${link}/staywick.test/${results}` });
    return client.call("browser_snapshot");
  }, 21);
  await Promise.all([client.close(), server.close(), lobby.close()]);
  return timing;
}

async function overStdio() {
  const client = await errandryMcp(task);
  const timing = await timed(() => client.call("open", { url: `/${results}` }), 1_001);
  await client.close();
  return timing;
}

async function inProcess() {
  const attempt = await Attempt.start(variant, { interface: "text", maxSteps: 100_000 });
  return timed(
    async () => (await attempt.call("open", { url: `/${results}` })).content[0].text,
    1_001,
  );
}

const timings = {
  "text step, in process": await inProcess(),
  "text step, MCP over stdio": await overStdio(),
  "@playwright/mcp, navigate + snapshot": await peer(),
};
const slowest = Object.values(timings).at(-1).ms;
const rows = Object.entries(timings).map(([name, { ms, characters }]) => [
  name,
  ms.toFixed(2),
  (slowest / ms).toFixed(0),
  String(characters),
]);
console.log(plainTable([["step", "median ms", "times faster", "characters"], ...rows]));
console.log(`\n${cpus().length} x ${cpus()[0].model}, Node ${process.version}`);
