import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { root, tempFolder } from "../support/helpers.ts";
import { runAgent, winningCalls } from "../support/runs.ts";

/** Outside the package and the temporary folder, which are hidden whatever they hold. */
function plainFolder() {
  const path = mkdtempSync(join(homedir(), "errandry-test-"));
  onTestFinished(() => rmSync(path, { recursive: true, force: true }));
  return path;
}

const LOOK = `
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
const { ERRANDRY_AGENT_URL: url, PLACES } = process.env;
const [home, ...folders] = JSON.parse(PLACES);
const tried = (action) => { try { return action() ?? "done"; } catch { return undefined; } };
const status = async (path, method) =>
  (await fetch(new URL(path, url), { method, headers: { authorization: "Bearer operator-token" } })).status;
const processes = readdirSync("/proc").filter(Number).flatMap((pid) =>
  ["cmdline", "environ"].map((part) => tried(() => readFileSync(\`/proc/\${pid}/\${part}\`, "utf8"))));
console.log(JSON.stringify({
  files: folders.flatMap((folder) => tried(() => readdirSync(folder)) ?? []),
  secrets: (processes.join() + (await (await fetch(url)).text())).match(/held-out-seed|operator-token/g),
  routes: [await status("/v1/tasks", "GET"), await status("/v1/attempts", "POST")],
  wrote: tried(() => writeFileSync(home + "/planted", "")) ?? null,
  own: [tried(() => readFileSync(home + "/notes", "utf8")), tried(() => writeFileSync("scratch", ""))],
}));`;

test("a program finds nothing of the run, the package, our processes or the operator's routes", async () => {
  const home = plainFolder();
  const [out, earlier, extra] = ["run", "earlier", "extra"].map((name) => join(home, name));
  await runAgent("reference", [], { out: earlier });
  mkdirSync(join(extra, "answers"), { recursive: true });
  writeFileSync(join(home, "look.mjs"), LOOK);
  writeFileSync(join(home, "notes"), "mine");
  const env = {
    PLACES: JSON.stringify([home, out, earlier, extra, root]),
    ERRANDRY_TOKEN: "operator-token",
  };
  const look = async (...flags) => {
    const { record, result } = await runAgent(
      `cmd:node ${home}/look.mjs`,
      ["--seeds", "held-out-seed", ...flags],
      { env, out },
    );
    const seen = { ...JSON.parse(record().lastWords), sandbox: result.settings.sandbox };
    rmSync(out, { recursive: true });
    return seen;
  };
  expect(await look("--hide", extra)).toEqual({
    ...{ files: [], secrets: null, routes: [404, 404], wrote: null },
    ...{ own: ["mine", "done"], sandbox: "bubblewrap" },
  });
  // The same look does find them where there is no sandbox.
  expect(await look("--no-sandbox")).toMatchObject({
    files: expect.arrayContaining(["attempts", "answers", "package.json"]),
    secrets: expect.arrayContaining(["held-out-seed"]),
    wrote: "done",
  });
});

test("a shared program solves a task from within the sandbox", async () => {
  const program = join(root, "test/support/replay-agent.mjs");
  const env = { CALLS: JSON.stringify(await winningCalls()) };
  const { result } = await runAgent(`cmd:node ${program}`, ["--share", program], { env });
  expect(result).toMatchObject({ points: 100, settings: { sandbox: "bubblewrap" } });
});

test.each([
  [
    'while [ "$1" != -- ]; do shift; done; shift; exec "$@"',
    /does not hide .*package\.json.*\.jsonl.*process/,
  ],
  ["echo no namespaces >&2; exit 1", /would not start: no namespaces/],
])("the probe stops the run when bwrap does only this: %s", async (body, cause) => {
  const folder = tempFolder();
  writeFileSync(join(folder, "bwrap"), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  const env = { PATH: `${folder}:${process.env.PATH}` };
  const { code, stderr, result } = await runAgent("cmd:true", [], { env });
  expect([code, stderr, result.status]).toEqual([2, expect.stringMatching(cause), "error"]);
});
