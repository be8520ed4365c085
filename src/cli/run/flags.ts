import { existsSync, readdirSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join, resolve } from "node:path";
import { InvalidArgumentError, Option } from "commander";
import { z } from "zod";
import { DEFAULT_MAX_MINUTES, type Price } from "../../agents/meter.ts";
import { DEFAULT_MAX_PICTURES } from "../../agents/model/conversation.ts";
import { type Body, OWN_FIELDS } from "../../agents/model/extra-body.ts";
import { jsonLine } from "../../agents/model/failure.ts";
import type { Sandbox } from "../../agents/outside/sandbox.ts";
import { catalog } from "../../catalog.ts";
import { UsageError } from "../../engine/errors.ts";
import { clamp } from "../../engine/lists.ts";
import { type InterfaceName, type Prompt, prompts } from "../../engine/task.ts";
import { type PresetName, presetNames, presetOf } from "../../runs/presets.ts";
import { parseSeedSource, type SeedSource } from "../../runs/run-seeds.ts";
import { splitName } from "../levels.ts";
import * as common from "../options.ts";
import { isModulePath } from "../own-task.ts";
import type { TaskFlags } from "../select.ts";
import type { Setup } from "./setup.ts";

export interface RunFlags
  extends TaskFlags,
    Omit<Setup["agentOptions"], "sandbox" | "coordinates"> {
  readonly coordinates?: "pixels" | "1000";
  readonly agent: readonly string[];
  readonly seeds: SeedSource;
  readonly repeats: number;
  readonly prompt?: readonly Prompt[];
  readonly interface?: InterfaceName;
  readonly tag?: string;
  readonly preset?: PresetName;
  readonly maxSteps?: number;
  readonly sandbox: boolean;
  readonly share?: readonly string[];
  readonly hide?: readonly string[];
  readonly concurrency: number;
  readonly queue?: string;
  readonly probe: boolean;
  readonly dryRun?: boolean;
  readonly out: string;
  readonly json?: boolean;
}

const { decimal, oneOf, wholeNumber } = common;

function option<T>(flags: string, help: string, parse?: (text: string, earlier: T) => T): Option {
  return parse ? new Option(flags, help).argParser(parse) : new Option(flags, help);
}

function price(text: string): Price {
  const parts = text.split(",").map((part) => decimal(0, 10_000)(part.trim()));
  if (parts.length !== 4) throw new InvalidArgumentError("Give four prices, as in 3,15,0.3,3.75.");
  const [input, output, cacheRead, cacheWrite] = parts as [number, number, number, number];
  return { input, output, cacheRead, cacheWrite };
}

function extraBody(text: string): Body {
  const body = jsonLine(text, z.record(z.string(), z.unknown()));
  if (!body) throw new InvalidArgumentError(`Give a JSON object, as in '{"top_k": 20}'.`);
  const own = OWN_FIELDS.find((name) => name in body);
  if (own) throw new InvalidArgumentError(`Errandry sets "${own}" itself.`);
  return body;
}

function label(text: string): string {
  if (/^[^\p{C}]{1,40}$/u.test(text.trim())) return text.trim();
  throw new InvalidArgumentError("Give a name of 1 to 40 characters, on one line.");
}

function morePrompts(text: string, earlier: readonly Prompt[] = []): Prompt[] {
  return [...new Set([...earlier, ...text.split(",").map(oneOf("prompt", prompts))])];
}

function morePaths(path: string, earlier: readonly string[] = []): string[] {
  if (!existsSync(path)) throw new InvalidArgumentError("There is no such file or folder.");
  return [...earlier, resolve(path)];
}

export function sandboxOptions(): Option[] {
  return [
    option("--share <path>", "show this in the sandbox, read-only; may be repeated", morePaths),
    option("--hide <path>", "hide this too; may be repeated", morePaths),
    option("--no-sandbox", "run them unconfined, and mark the results"),
  ];
}

export function concurrencyOption(): Option {
  return option("--concurrency <n>", "attempts at a time", wholeNumber(1, 1_000)).default(
    clamp(availableParallelism(), 2, 8),
  );
}

const FIXED_BY_A_PRESET = [
  "seeds",
  "repeats",
  "prompt",
  "interface",
  "tag",
  "textOnly",
  "compact",
  "data",
  "queries",
];

/** By their heading in the help. */
export const runOptions: Readonly<Record<string, readonly Option[]>> = {
  "What to run:": [
    option(
      "--agent <agents...>",
      "PROVIDER/MODEL, claude-code[:MODEL], codex[:MODEL], cmd:COMMAND, reference, a baseline or slip:NAME",
    ).makeOptionMandatory(),
    option(
      "--seeds <seeds>",
      "0-99, 3,7, any strings, fresh:N or from:DIR",
      parseSeedSource,
    ).default({ listed: ["0"] }, "0"),
    option("--repeats <n>", "attempts on each seed", wholeNumber(1, 10_000)).default(1),
    option("--prompt <prompts>", "request (the default), rules, or request,rules", morePrompts),
    common.interfaceOption(),
    option("--tag <tag>", "only tasks with this tag"),
    option("--text-only", "leave out the tasks that need vision, and show the model no pictures"),
    common.compactOption(),
    option(
      "--label <name>",
      "tells this agent from others of its name, such as checkpoints",
      label,
    ),
    option(
      "--preset <name>",
      "standard or hard: a fixed set of attempts, with one headline figure",
      oneOf("preset", presetNames),
    ).conflicts(FIXED_BY_A_PRESET),
    common.dataOption(),
    common.queriesOption(),
    common.voiceOption(),
    common.voiceBaseUrlOption(),
  ],
  "Models:": [
    option("--base-url <url>", "where the model is served"),
    option("--effort <level>", "reasoning effort, in the provider's own words, such as high"),
    option("--temperature <t>", "sampling temperature", decimal(0, 2)),
    option("--system-prompt <text>", "in place of ours"),
    option(
      "--max-pictures <n>",
      `pictures kept in the conversation (default: ${DEFAULT_MAX_PICTURES})`,
      wholeNumber(1, 1_000),
    ),
    option("--max-output-tokens <n>", "the longest reply, reasoning included", wholeNumber(1, 1e7)),
    option("--extra-body <json>", "merged into every request to the model", extraBody),
    option(
      "--coordinates <scale>",
      "pixels (the default), or 1000 for a model that points from 0 to 1000",
      oneOf("scale", ["pixels", "1000"]),
    ),
    option(
      "--price <in,out,read,write>",
      "dollars for a million input, output, cache-read and cache-write tokens",
      price,
    ),
  ],
  "Limits on each attempt:": [
    common.maxStepsOption(),
    option("--max-minutes <n>", "not counting back-off", decimal(0.001, 10_080)).default(
      DEFAULT_MAX_MINUTES,
    ),
    option("--max-tokens <n>", "input and output together", wholeNumber(1, 1e12)),
    option("--max-cost <dollars>", "needs --price, except for claude-code", decimal(0.000001, 1e6)),
  ],
  "Outside programs:": sandboxOptions(),
  "Options:": [
    concurrencyOption(),
    option(
      "--queue <url>",
      "play on workers, through this Redis; they take the flags for addresses and the sandbox",
    ).conflicts(["dryRun", "baseUrl", "voiceBaseUrl", "share", "hide", "sandbox"]),
    option("--no-probe", "skip the small request that tests each model first"),
    option("--dry-run", "count the attempts and check the keys, and play nothing"),
    common.outOption().default("runs/default"),
    common.jsonOption(),
  ],
};

export function modelFlagsIn(flags: RunFlags): string[] {
  const given = runOptions["Models:"]?.filter((it) => it.attributeName() in flags) ?? [];
  return given.map((it) => `--${it.name()}`);
}

export function setupOf(tasks: readonly string[], flags: RunFlags): Setup {
  const { data, queries, voice, voiceBaseUrl, tag, maxSteps, seeds, out } = flags;
  const { baseUrl, effort, temperature, systemPrompt, maxPictures, price, compact } = flags;
  const { maxMinutes, maxTokens, maxCost, maxOutputTokens, extraBody, textOnly, label } = flags;
  const coordinates = flags.coordinates === "1000" ? 1_000 : undefined;
  if ((textOnly || compact) && (flags.interface ?? "text") !== "text")
    throw new UsageError(
      `${textOnly ? "--text-only" : "--compact"} cannot go with --interface ${flags.interface}.`,
    );
  if (flags.preset && tasks.length > 0)
    throw new UsageError("A preset fixes the tasks, so name none.");
  const runs = [out, ...("from" in seeds ? [seeds.from] : [])].map((path) => resolve(path));
  return {
    tasks: flags.preset ? presetOf(flags.preset, catalog).tasks.map(({ id }) => id) : tasks,
    ...{ tag, maxSteps, agents: flags.agent },
    taskFlags: { data, queries, voice, voiceBaseUrl },
    agentOptions: {
      ...{ baseUrl, effort, temperature, systemPrompt, maxPictures, price },
      ...{ maxMinutes, maxTokens, maxCost, maxOutputTokens, extraBody },
      ...{ coordinates, textOnly, compact, label },
      sandbox: sandboxOf(tasks, flags, runs),
    },
  };
}

export function sandboxOf(
  tasks: readonly string[],
  flags: Pick<RunFlags, "sandbox" | "share" | "hide" | "data" | "queries">,
  runs: readonly string[],
): Sandbox {
  const { sandbox: isOn, share: shared = [], hide = [], data, queries } = flags;
  const modules = tasks.map((name) => splitName(name).source).filter(isModulePath);
  const sources = [...modules, data, queries].flatMap((path) => (path ? resolve(path) : []));
  return { isOn, shared, hidden: [...hide, ...runs, ...runs.flatMap(runsBeside), ...sources] };
}

/** Another run may hold the answer to the same seed. */
function runsBeside(run: string): string[] {
  try {
    const neighbours = readdirSync(dirname(run)).map((name) => join(dirname(run), name));
    return neighbours.filter((path) => existsSync(join(path, "attempts")));
  } catch {
    return [];
  }
}
