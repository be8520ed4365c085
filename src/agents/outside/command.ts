import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { z } from "zod";
import { describeIssues, messageOf, UsageError } from "../../engine/errors.ts";
import { interfaceNames } from "../../engine/task.ts";
import { tokensSchema } from "../../records/format.ts";
import { type Agent, type AgentOptions, commonSettings } from "../agent.ts";
import type { Meter } from "../meter.ts";
import { baseUrlIn } from "../model/endpoint.ts";
import { redactor } from "../secrets.ts";
import { isWithin, PACKAGE_ROOT, sandboxName } from "./sandbox.ts";
import { checkSandbox, host, type Visit } from "./visit.ts";

/** EX_TEMPFAIL: the program says that its provider failed, and not its agent. */
const OUTAGE = 75;
const CANNOT_RUN = [126, 127];
const USAGE_FILE = "usage.json";
const MAX_USAGE_BYTES = 10_000;
/** Ours, and those that repeat our command line or say where we run. */
const WITHHELD_VARIABLE = /^(ERRANDRY_|npm_|SUDO_|(_|PWD|OLDPWD|INIT_CWD)$)/;

const usageSchema = z.strictObject({
  model: z.string().max(200).optional(),
  tokens: tokensSchema.strict().optional(),
  cost: z.number().min(0).optional(),
});

/** `cmd:COMMAND`: any program, given the instruction and its URLs. */
export function commandAgent(command: string, options: AgentOptions): Agent {
  const redact = redactor(command);
  const name = `cmd:${redact(command)}`;
  if (command.trim() === "")
    throw new UsageError("Name a command, as in 'cmd:python3 /my/agent.py'.");
  if ((options.maxTokens ?? options.maxCost) !== undefined)
    throw new UsageError(
      `Errandry cannot see what ${name} spends, so it cannot limit tokens or cost.`,
    );
  const sandbox = {
    ...options.sandbox,
    shared: [...options.sandbox.shared, ...scratchIn(command, options.sandbox.hidden)],
  };
  const baseUrl = options.baseUrl && baseUrlIn(options.baseUrl);
  return {
    name,
    redact,
    interfaces: interfaceNames,
    allowance: options,
    senses: options,
    settings: {
      baseUrl: baseUrl ?? null,
      ...commonSettings(options),
      maxPictures: options.maxPictures ?? null,
      sandbox: sandboxName(sandbox),
    },
    check: () => checkSandbox(sandbox),
    play: (attempt, meter) =>
      host(attempt, meter, { sandbox }, async (visit) => {
        const { code, stdout, stderr } = await visit.run({
          argv: ["/bin/sh", "-c", command],
          env: { ...inherited(attempt.identity.seed), ...briefing(visit, { ...options, baseUrl }) },
          stdin: `${visit.instruction}\n`,
        });
        for (const words of [stdout, stderr, readUsage(visit.folder, meter)]) attempt.hear(words);
        if (code === 0 || attempt.isOver || meter.limitReached) return undefined;
        const exit = `${name} ended with ${code === null ? "a signal" : `code ${code}`}`;
        const said = redact(stderr || stdout).slice(-1_000);
        if (code === OUTAGE) throw new Error(`${exit}, which reports an outage: ${said}`);
        if (attempt.stepsTaken > 0) return "crash";
        const hint = `It runs in a fresh folder, so give whole paths${sandbox.isOn ? `, and --share any that lie within ${PACKAGE_ROOT}` : ""}.`;
        const Fault = CANNOT_RUN.includes(code ?? 0) ? UsageError : Error;
        throw new Fault(`${exit} before any call: ${said}\n${hint}`);
      }),
  };
}

function briefing(visit: Visit, options: AgentOptions): NodeJS.ProcessEnv {
  return {
    TMPDIR: visit.folder,
    ERRANDRY_INSTRUCTION: visit.instruction,
    ERRANDRY_AGENT_URL: visit.agentUrl,
    ERRANDRY_MCP_URL: visit.mcpUrl,
    ERRANDRY_BROWSER_URL: visit.browserUrl,
    ERRANDRY_USAGE_FILE: join(visit.folder, USAGE_FILE),
    ERRANDRY_BASE_URL: options.baseUrl,
    ERRANDRY_EFFORT: options.effort,
    ERRANDRY_TEMPERATURE: options.temperature?.toString(),
    ERRANDRY_SYSTEM_PROMPT: options.systemPrompt,
    ERRANDRY_MAX_PICTURES: options.maxPictures?.toString(),
    ERRANDRY_MAX_OUTPUT_TOKENS: options.maxOutputTokens?.toString(),
    ERRANDRY_EXTRA_BODY: options.extraBody && JSON.stringify(options.extraBody),
  };
}

/** The operator's environment, less ours and any variable that holds the seed or the token. */
function inherited(seed: string): NodeJS.ProcessEnv {
  const token = process.env.ERRANDRY_TOKEN;
  const isTelling = (name: string, value = ""): boolean =>
    WITHHELD_VARIABLE.test(name) ||
    /(^|_)SEEDS?$/i.test(name) ||
    // A short seed such as "1" is the value of many a harmless variable.
    value.split(/[\s,=]+/).some((word) => word === token || (word === seed && seed.length > 5));
  return Object.fromEntries(
    Object.entries(process.env).filter(([name, value]) => !isTelling(name, value)),
  );
}

/** The sandbox has its own temporary folder, but a script that the command names there must run. */
function scratchIn(command: string, hidden: readonly string[]): string[] {
  const roots = [tmpdir(), "/tmp"];
  return command
    .split(/[\s"'=;]+/)
    .filter((word) => word.startsWith("/") && roots.some((root) => isWithin(root, word)))
    .filter((word) => ![PACKAGE_ROOT, ...hidden].some((secret) => isWithin(secret, word)))
    .filter((word) => /\.(py|[cm]?[jt]s|sh|rb|pl|jar)$/.test(word) || isExecutable(word))
    .map((script) => (roots.includes(dirname(script)) ? script : dirname(script)));
}

function isExecutable(path: string): boolean {
  const stats = fs.existsSync(path) ? fs.statSync(path) : undefined;
  return stats?.isFile() === true && (stats.mode & 0o100) !== 0;
}

/** Returns what was wrong with the file, if anything. That never costs the attempt its grade. */
function readUsage(folder: string, meter: Meter): string {
  const path = join(folder, USAGE_FILE);
  try {
    // Not followed if it is a link, which could point at something that the sandbox hides.
    const stats = fs.lstatSync(path, { throwIfNoEntry: false });
    if (!stats) return "";
    if (!stats.isFile() || stats.size > MAX_USAGE_BYTES) throw new Error("it is not a small file");
    const usage = usageSchema.safeParse(JSON.parse(fs.readFileSync(path, "utf8").trim()));
    if (!usage.success) throw new Error(describeIssues(usage.error));
    const { model, tokens, cost } = usage.data;
    if (tokens) meter.add(tokens, model);
    if (cost !== undefined) meter.reportCost(cost);
    return "";
  } catch (error) {
    return `(Errandry ignored ${USAGE_FILE}: ${messageOf(error)})`;
  }
}
