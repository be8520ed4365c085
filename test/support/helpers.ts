import { execFile, spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { playScript } from "../../src/agents/scripted.ts";
import { Attempt } from "../../src/attempt/attempt.ts";
import { textOf } from "../../src/attempt/content.ts";
import { catalog } from "../../src/catalog.ts";
import { findTask } from "../../src/engine/levels.ts";
import { variantOf } from "../../src/engine/variant.ts";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const bin = join(root, "dist/cli/main.js");

/** Property tests draw the same cases on every run. */
export const seeded = { seed: 20_261_218, numRuns: 300 };

export const variant = (id, seed = "0") => variantOf(findTask(catalog, id), seed);

export function tempFolder() {
  const path = mkdtempSync(join(tmpdir(), "errandry-test-"));
  onTestFinished(() => rmSync(path, { recursive: true, force: true }));
  return path;
}

export function exec(command, args, options = {}) {
  return new Promise((resolve) => {
    execFile(command, args, { maxBuffer: 2 ** 28, ...options }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}

/** A program that is killed when the test ends. It resolves once its output matches `ready`. */
export function running(command, args, ready, options = {}) {
  const child = spawn(command, args, { detached: true, ...options });
  const exited = new Promise((resolve) => child.on("close", resolve));
  const kill = (signal = "SIGKILL") => {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, signal);
    return exited;
  };
  onTestFinished(() => kill());
  let output = "";
  return new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr])
      stream.on("data", (data) => {
        output += data;
        const match = output.match(ready);
        if (match) resolve({ match, kill, pid: child.pid, output: () => output });
      });
    child.on("error", reject);
    exited.then(() => reject(new Error(`${command} stopped before it was ready:\n${output}`)));
  });
}

export const errandry = (...args) => exec(process.execPath, [bin, ...args]);

/** A text attempt unless the options say otherwise. It is ended when the test is. */
export async function start(chosen, options = {}) {
  const attempt = await Attempt.start(chosen, { interface: "text", ...options });
  onTestFinished(async () => {
    await attempt.grade();
  });
  return attempt;
}

export const say = async (attempt, tool, args) => textOf(await attempt.call(tool, args));

export async function played(chosen, script, options = {}) {
  const attempt = await start(chosen, options);
  await playScript(attempt, script);
  return attempt.grade();
}

/** The ref of the first control whose bracket continues with `label`, such as "link: Trips". */
export function refOf(view, label) {
  const match = [...view.matchAll(/\[(\d+) ([^\]]*)/g)].find(([, , rest]) =>
    rest.startsWith(label),
  );
  if (!match) throw new Error(`No "${label}" in:\n${view}`);
  return Number(match[1]);
}

/** A result without the parts that differ between two plays of the same moves. */
export const marks = ({ id: _id, seconds: _seconds, ...rest }) => rest;

export const lost = ({ checks }) => checks.filter(({ score }) => score < 1).map(({ id }) => id);

/** Sends a form as the attempt's own browser would, whatever page it is on. */
export function postAs({ web }, address, fields) {
  const form = new URLSearchParams({ ...fields, _csrf: web.csrfToken });
  return web.fetch({
    method: "POST",
    url: new URL(`https://${address}`),
    form,
    cookie: web.cookie,
  });
}
