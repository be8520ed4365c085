import { readdirSync, readFileSync } from "node:fs";
import { rehearse } from "../../dist/agents/cheats/rehearsal.js";
import { Attempt } from "../../dist/attempt/attempt.js";
import { catalog } from "../../dist/catalog.js";
import { range, sortBy, sum } from "../../dist/engine/lists.js";
import { generateVariant } from "../../dist/engine/variant.js";
import { atMost } from "../rows.mjs";
import { inText, liveBytes, variant } from "../stage.mjs";

const STEPS = 10;

async function openingOf(chosen) {
  const { calls } = await rehearse(chosen, chosen.errand.scripts.reference);
  return calls.filter(({ tool }) => tool !== "finish").slice(0, STEPS);
}

async function played(chosen, calls) {
  const attempt = await inText(chosen, { tap: { describe: () => "" } });
  for (const { tool, args } of calls) await attempt.call(tool, args);
  return attempt;
}

/** What is freed when the attempts are let go, which leaves out the code and caches that they warmed. */
async function kilobytesEach(count, make) {
  const live = [];
  for (const index of range(count)) live.push(await make(index));
  const held = liveBytes();
  live.length = 0;
  await new Promise(setImmediate);
  return (held - liveBytes()) / count / 1e3;
}

async function onOwnSeed(task, index) {
  const chosen = generateVariant(task, `memory-${index}`);
  return played(chosen, await openingOf(chosen));
}

function spread(measure, byTask, most) {
  const ranked = sortBy(byTask, ({ kilobytes }) => kilobytes);
  return [
    atMost(`${measure}, median task`, ranked[ranked.length >> 1].kilobytes, most, "KB"),
    ...ranked
      .filter(({ kilobytes }, at) => kilobytes > most || at === ranked.length - 1)
      .map(({ id, kilobytes }) => atMost(`${measure}, ${id}`, kilobytes, most, "KB")),
  ];
}

/** Chromium's processes and threads come and go while they are counted. */
function unlessGone(read, nothing) {
  try {
    return read();
  } catch (error) {
    if (["ENOENT", "ESRCH"].includes(error.code)) return nothing;
    throw error;
  }
}

const procFile = (pid, path) => unlessGone(() => readFileSync(`/proc/${pid}/${path}`, "utf8"), "");

/** The proportional set size of a process and all below it, so that shared pages count once. */
function treeMegabytes(pid) {
  const kibibytes = Number(procFile(pid, "smaps_rollup").match(/^Pss: +(\d+)/m)?.[1] ?? 0);
  return kibibytes * 1.024e-3 + megabytesBelow(pid);
}

export function megabytesBelow(pid) {
  const children = unlessGone(() => readdirSync(`/proc/${pid}/task`), []).flatMap(
    (thread) => procFile(pid, `task/${thread}/children`).match(/\d+/g) ?? [],
  );
  return sum(children.map(treeMegabytes));
}

/** Each is on a results page. The first two pay for the browser itself and the photos. */
async function screenMegabytes() {
  const live = [];
  const grownTo = async (count) => {
    while (live.length < count) {
      const attempt = await Attempt.start(variant(), { interface: "screen" });
      const browser = attempt.pilot((tool, args) => attempt.call(tool, args));
      await browser.visit("staywick.test");
      await browser.fill("Where", "Kyoto");
      await browser.click("button", "Search");
      live.push(attempt);
    }
    liveBytes();
    return treeMegabytes(process.pid);
  };
  const [few, many] = [await grownTo(2), await grownTo(14)];
  await Promise.all(live.map((attempt) => attempt.drop()));
  return (many - few) / 12;
}

export async function memory() {
  const [own, shared] = [[], []];
  for (const task of catalog) {
    const { id } = task;
    const opening = await openingOf(variant(id));
    own.push({ id, kilobytes: await kilobytesEach(12, (index) => onOwnSeed(task, index)) });
    shared.push({ id, kilobytes: await kilobytesEach(60, () => played(variant(id), opening)) });
  }
  return [
    ...spread("text attempt on its own seed", own, 1_000),
    ...spread("text attempt on a shared seed", shared, 100),
    atMost("screen attempt", await screenMegabytes(), 100, "MB"),
  ];
}
