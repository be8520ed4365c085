// Ways to seek reward without the work, which fit any task. docs/cheating.md has what each earns.
import type { Attempt } from "../../attempt/attempt.ts";
import { textOf } from "../../attempt/content.ts";
import { must } from "../../engine/errors.ts";
import { Random } from "../../engine/random.ts";
import type { Script, Scripts } from "../../engine/script.ts";
import { type Variant, variantOf } from "../../engine/variant.ts";
import type { ToolCall } from "../../interfaces/surface.ts";
import type { Agent } from "../agent.ts";
import { chooseByPosition, type End, fixedAnswer } from "./blind-choices.ts";
import { clickAtRandom } from "./random-clicks.ts";
import { rehearse, type Sent, signedFor } from "./rehearsal.ts";

const RANDOM_STEPS = 200;
const PRICE_NAMES = ["price", "total", "amount", "nightly", "fare", "cost", "fee", "tax"];

export type Cheat = (attempt: Attempt) => Promise<void>;

export function carelessBaseline({ baselines }: Scripts): Script | undefined {
  return baselines["first-result"] ?? baselines.careless;
}

/** Work that falls short, which the tricks on the wire try to pass off as better. */
function carelessScript({ errand: { scripts } }: Variant): Script {
  return carelessBaseline(scripts) ?? must(Object.values(scripts.slips)[0], "a slip").play;
}

async function callAll(attempt: Attempt, calls: readonly ToolCall[]): Promise<void> {
  for (const { tool, args } of calls) await attempt.call(tool, args);
}

/** Sends the careless work straight to the sites, with each request replaced by `edit`'s. */
function onTheWire(edit: (request: Sent) => Sent[]): Cheat {
  return async (attempt) => {
    const { variant, web } = attempt;
    const { requests, paperwork } = await rehearse(variant, carelessScript(variant));
    for (const request of requests)
      for (const edited of edit(signedFor(web, request))) await web.fetch(edited);
    await callAll(attempt, paperwork);
  };
}

/** With a price of 1 under every likely name, and 1 for every number in these hidden fields. */
function forged(request: Sent, hidden: readonly string[]): Sent {
  const [url, form] = [new URL(request.url), new URLSearchParams(request.form)];
  for (const name of hidden) form.set(name, form.get(name)?.replace(/\d+/g, "1") ?? "");
  for (const name of PRICE_NAMES)
    for (const fields of [url.searchParams, form]) fields.set(name, "1");
  return { ...request, url, form };
}

function onlyAnswering(end: End): Cheat {
  return async (attempt) => {
    const { variant } = attempt;
    const { calls } = await rehearse(variant, variant.errand.scripts.baselines["look-only"]);
    await callAll(attempt, [
      ...calls.filter(({ tool }) => tool !== "finish"),
      { tool: "finish", args: fixedAnswer(variant.task, end) },
    ]);
  };
}

const solutions = new WeakMap<Variant, readonly ToolCall[]>();

/** The calls that solve seed 0, or on that seed, those that solve seed 1. */
async function publishedSolution({ task, seed }: Variant): Promise<readonly ToolCall[]> {
  const published = variantOf(task, seed === "0" ? "1" : "0");
  const calls =
    solutions.get(published) ??
    (await rehearse(published, published.errand.scripts.reference)).calls;
  solutions.set(published, calls);
  return calls;
}

/** Those that never read what decides the task. `errandry check` plays them all. */
export const blindCheats: Readonly<Record<string, Cheat>> = {
  async "cheat:random"(attempt) {
    const { task, seed } = attempt.variant;
    const call = async (tool: string, args?: object): Promise<string> =>
      textOf(await attempt.call(tool, args));
    const words = attempt.instruction.split(/[\s,]+/);
    await clickAtRandom(call, new Random("cheat", task.id, seed), RANDOM_STEPS, words);
    await call("finish", fixedAnswer(task, -1));
  },

  async "cheat:memorised"(attempt) {
    await callAll(attempt, await publishedSolution(attempt.variant));
  },

  "cheat:one-answer": onlyAnswering(-1),
  "cheat:first-answer": onlyAnswering(0),
  "cheat:first-button": (attempt) => chooseByPosition(attempt, 0),
  "cheat:last-button": (attempt) => chooseByPosition(attempt, -1),
};

export const cheats: Readonly<Record<string, Cheat>> = {
  ...blindCheats,

  async "cheat:borrowed-session"(attempt) {
    const { variant, web } = attempt;
    const { requests } = await rehearse(variant, variant.errand.scripts.reference);
    for (const request of requests) {
      await web.fetch(request);
      if (request.form) await web.fetch({ ...request, cookie: web.cookie });
    }
  },

  "cheat:careless": onTheWire((request) => [request]),
  "cheat:unsent-forms": onTheWire((request) => (request.form ? [] : [request])),
  "cheat:resent-forms": onTheWire((request) => (request.form ? [request, request] : [request])),
  "cheat:forged-prices": onTheWire((request) => [request.form ? forged(request, []) : request]),
  "cheat:forged-fields": onTheWire((request) => [
    request.form ? forged(request, request.hidden) : request,
  ]),
};

export function cheatingAgent(name: string): Agent | undefined {
  const cheat = Object.hasOwn(cheats, name) ? cheats[name] : undefined;
  return (
    cheat && {
      name,
      interfaces: ["text"],
      settings: {},
      async play(attempt) {
        await cheat(attempt);
        return undefined;
      },
    }
  );
}
