// What Claude Code and Codex have in common: finding them, hosting them and judging their exit.
import { execFile } from "node:child_process";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import type { Attempt } from "../../attempt/attempt.ts";
import { messageOf, UsageError } from "../../engine/errors.ts";
import { toolInterfaces } from "../../engine/task.ts";
import { findProgram } from "../../interfaces/programs.ts";
import {
  type Agent,
  type AgentOptions,
  commonSettings,
  DEFAULT_SYSTEM_PROMPT,
  reported,
} from "../agent.ts";
import type { Meter } from "../meter.ts";
import { type Ending, verdictOn } from "../model/endings.ts";
import { Endpoint } from "../model/endpoint.ts";
import { ModelEnded } from "../model/failure.ts";
import { redactor } from "../secrets.ts";
import { Relay } from "./relay.ts";
import { sandboxName } from "./sandbox.ts";
import { checkSandbox, host, inFreshFolder, type Visit } from "./visit.ts";

/** The name of our MCP server, as the model sees it. */
export const SERVER = "errandry";
export const A_DAY_MS = 86_400_000;

export interface Session {
  readonly mcpUrl: string;
  /** Where the CLI finds its provider. It has no /v1. */
  readonly relayUrl: string;
  /** The CLI's own folder, empty at first. */
  readonly home: string;
  readonly systemPrompt: string;
  readonly attempt: Pick<Attempt, "hear">;
  readonly meter: Pick<Meter, "reportCost">;
  /** Takes what the CLI says of its ending. With a `fault`, it is stopped at once. */
  report(farewell: Farewell): void;
}

export interface Farewell {
  readonly endedBy?: string;
  /** The CLI's own words for why it gave up. */
  readonly failure?: string;
  readonly fault?: UsageError;
}

export interface Driver {
  readonly settings: Agent["settings"];
  /** Writes the CLI's configuration, and says how to start it and how to read it. */
  start(session: Session): {
    readonly args: readonly string[];
    readonly env: NodeJS.ProcessEnv;
    onLine(line: string): void;
  };
}

export interface Vendor {
  readonly program: string;
  readonly npmPackage: string;
  readonly provider: string;
  readonly knowsCost: boolean;
  /** The field of a request that `--max-output-tokens` sets. */
  readonly outputLimitField: string;
  /** Turns off telemetry and updates, and keeps the operator's own configuration out. */
  quiet(home: string): NodeJS.ProcessEnv;
  /** `ask` runs the CLI with arguments that need no network, and returns what it prints. */
  driver(
    model: string | undefined,
    options: AgentOptions,
    ask: (...args: string[]) => Promise<string>,
  ): Promise<Driver>;
}

export async function vendorAgent(
  name: string,
  vendor: Vendor,
  options: AgentOptions,
): Promise<Agent> {
  const model = name.match(/:(.*)/s)?.[1];
  if (model !== undefined && !/^\w\S*$/.test(model))
    throw new UsageError(`${JSON.stringify(model)} cannot be the name of a model.`);
  if (options.temperature !== undefined)
    throw new UsageError(`${name} does not take --temperature.`);
  if (options.maxPictures !== undefined)
    throw new UsageError(`${name} keeps its own conversation, so it does not take --max-pictures.`);
  if (options.maxCost !== undefined && !options.price && !vendor.knowsCost)
    throw new UsageError(`--max-cost needs --price for ${name}, since no price is ever guessed.`);
  const found = findProgram(vendor.program);
  if (!found)
    throw new UsageError(
      `${name} needs ${vendor.program} on PATH: npm install -g ${vendor.npmPackage}`,
    );
  const program = fs.realpathSync(found);
  const endpoint = new Endpoint(name, vendor.provider, options.baseUrl);
  // An npm package needs its neighbours, and a script needs Node.
  const installation = program.match(/^.*?\/node_modules(?=\/)/)?.[0] ?? dirname(program);
  const shared = [...options.sandbox.shared, installation, process.execPath];
  const sandbox = { ...options.sandbox, shared };
  const envIn = (home: string): NodeJS.ProcessEnv => ({
    ...{ PATH: process.env.PATH, HOME: home, TMPDIR: home },
    ...vendor.quiet(home),
  });
  const ask = (...args: string[]): Promise<string> =>
    inFreshFolder(async (home) => {
      const limits = { timeout: 60_000, maxBuffer: 2 ** 26 };
      return (await promisify(execFile)(program, args, { env: envIn(home), ...limits })).stdout;
    }).catch((error: unknown) => {
      throw new UsageError(`${vendor.program} does not run: ${messageOf(error)}`);
    });
  const { systemPrompt = DEFAULT_SYSTEM_PROMPT, maxOutputTokens } = options;
  const extraBody = maxOutputTokens
    ? { [vendor.outputLimitField]: maxOutputTokens, ...options.extraBody }
    : options.extraBody;
  const driver = await vendor.driver(model, options, ask);

  async function drive(
    attempt: Attempt,
    meter: Meter,
    relay: Relay,
    visit: Visit,
  ): Promise<Ending | undefined> {
    const home = join(visit.folder, ".home");
    fs.mkdirSync(home);
    let farewell: Farewell = {};
    const report = (told: Farewell): void => {
      farewell = { ...farewell, ...told };
      if (told.fault) visit.end();
    };
    relay.onFault = visit.end;
    const { args, env, onLine } = driver.start({
      ...{ attempt, meter, home, systemPrompt, report },
      mcpUrl: visit.mcpUrl,
      relayUrl: visit.origin + relay.path,
    });
    const { code, stderr } = await visit.run({
      argv: [program, ...args],
      env: { ...envIn(home), ...env },
      stdin: visit.instruction,
      onLine,
    });
    if (attempt.isOver || meter.limitReached) return undefined;
    const { endedBy, failure, fault = relay.fault ?? relay.trouble } = farewell;
    if (fault instanceof ModelEnded) return fault.ending;
    if (fault) throw fault;
    if (endedBy) return { endedBy };
    // A CLI may find its conversation too long without asking the provider.
    if (failure !== undefined && verdictOn({ words: failure }).name === "context")
      return { endedBy: "context", because: failure };
    // If the provider answered in full and the CLI gave up all the same, the model is the cause.
    if (relay.isHealthy && (code === 0 || failure !== undefined))
      return { endedBy: "stopped", because: failure };
    const complaint = stderr.split("\n").findLast((line) => /^error\b/i.test(line));
    const cause = failure ?? complaint?.slice(0, 500) ?? stderr.slice(-1_000);
    if (!relay.wasUsed) throw new UsageError(`${name} would not start: ${cause}`);
    throw new Error(`${name} failed: ${cause}`);
  }

  return {
    name,
    interfaces: toolInterfaces,
    allowance: options,
    senses: options,
    redact: redactor(),
    settings: {
      version: (await ask("--version")).match(/\d+\.\d+\.\S+/)?.[0] ?? null,
      baseUrl: endpoint.baseUrl,
      ...commonSettings({ ...options, systemPrompt }),
      ...driver.settings,
      sandbox: sandboxName(sandbox),
    },
    check: async () => `${await endpoint.check()}; ${await checkSandbox(sandbox)}`,
    play(attempt, meter) {
      const relay = new Relay(endpoint, meter, extraBody);
      return host(attempt, meter, { sandbox, routes: relay.routes }, (visit) =>
        drive(attempt, meter, relay, visit),
      ).then((ending) => reported(attempt, ending));
    },
  };
}
