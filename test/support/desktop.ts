import { readdirSync, readFileSync } from "node:fs";
import { expect } from "vitest";
import { variantOf } from "../../src/engine/variant.ts";
import { fruitStall } from "./fruit-stall.tsx";
import { start } from "./helpers.ts";

/** For `expect.poll`. A busy machine takes long to start Calc. */
export const patiently = { timeout: 90_000, interval: 100 };

const hasHeader = (text) => (text.includes(",") ? [] : ["There is only one column."]);
const writable = [
  { name: "table.csv", formProblems: hasHeader },
  { name: "notes.txt", formProblems: () => [] },
];

/** A desktop with these files and one site, if it is given a page. `requests` lists what the site was asked. */
export async function atDesktop({ given = () => [], page, ...options } = {}) {
  const requests = [];
  const respond = ({ path, query }) => {
    requests.push(path === "/saw" ? [...query.keys()][0] : path);
    return { kind: "page", status: 200, html: `<link rel="icon" href="data:,">${page}` };
  };
  const task = fruitStall({
    interfaces: ["screen"],
    sites: page ? [{ host: "page.test", name: "Page", respond }] : [],
    editErrand: (errand) => Object.assign(errand, { files: { given, writable } }),
  });
  const attempt = await start(variantOf(task, "0"), { interface: "desktop", ...options });
  const call = async (tool, args) => {
    const result = await attempt.call(tool, args);
    attempt.throwAnyFault();
    expect(result.isError).toBe(false);
    return result;
  };
  const act = (action, args) => call("computer", { action, ...args });
  const pilot = attempt.pilot(call);
  const windows = () => pilot.desktop.display.windows();
  const logged = (type) => attempt.record().log.filter((entry) => entry.type === type);
  /** Waits as an agent would, until `look` gives what is expected. */
  const eventually = (look) =>
    expect.poll(async () => {
      await act("screenshot");
      return look();
    }, patiently);
  return {
    ...{ attempt, pilot, requests, call, act, windows, eventually },
    key: (text) => act("key", { text }),
    type: (text) => act("type", { text }),
    front: async () => (await windows()).find(({ isActive }) => isActive),
    shown: () => logged("shown").flatMap(({ facts }) => facts),
    saved: (name) => logged("file").findLast((entry) => entry.name === name)?.text,
  };
}

const read = (path) => {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return "";
  }
};

/** Every process below this one. */
export function processesUnder(pid) {
  const all = readdirSync("/proc").flatMap((entry) => {
    const [, id, name, parent] = read(`/proc/${entry}/stat`).match(/^(\d+) \((.*)\) . (\d+)/) ?? [];
    return id && /^\d+$/.test(entry) ? [{ id: Number(id), name, parent: Number(parent) }] : [];
  });
  const below = (root) =>
    all.filter(({ parent }) => parent === root).flatMap((child) => [child, ...below(child.id)]);
  return below(pid);
}

/** One that has died, and only waits to be reaped, is not. */
export const isRunning = ({ id }) => /\) [^ZX] /.test(read(`/proc/${id}/stat`));
