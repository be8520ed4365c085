import { UsageError, unknownName } from "../engine/errors.ts";
import type { Task } from "../engine/task.ts";
import { variantOf } from "../engine/variant.ts";
import type { Agent, AgentOptions } from "./agent.ts";
import { cheatingAgent, cheats } from "./cheats/cheats.ts";
import { explorer } from "./explorer.ts";
import { modelAgent } from "./model/model-agent.ts";
import { scriptedAgent, scriptsOf } from "./scripted.ts";

const commonScripts = [
  "reference",
  "idle",
  "look-only",
  "claim-only",
  "first-result",
  "book-everything",
];

// Imported when first used, since they bring the whole server with them.
const vendors = new Map([
  ["claude-code", async () => (await import("./outside/claude-code.ts")).claudeCode],
  ["codex", async () => (await import("./outside/codex.ts")).codex],
]);

/** Fails at once for whatever can be known at once: a wrong name, a missing key or program. */
export async function findAgent(
  name: string,
  tasks: readonly Task[],
  options: AgentOptions,
): Promise<Agent> {
  const [agent, { label, compact }] = [await agentNamed(name, tasks, options), options];
  return {
    ...agent,
    settings: { ...agent.settings, ...(label && { label }), ...(compact && { compact }) },
    ...(compact && { senses: { ...agent.senses, compact } }),
  };
}

async function agentNamed(
  name: string,
  tasks: readonly Task[],
  options: AgentOptions,
): Promise<Agent> {
  if (commonScripts.includes(name)) return scriptedAgent(name);
  if (name === explorer.name) return explorer;
  const cheat = cheatingAgent(name);
  if (cheat) return cheat;
  if (name.startsWith("cmd:"))
    return (await import("./outside/command.ts")).commandAgent(name.slice("cmd:".length), options);
  const vendor = await vendors.get(name.split(":")[0] ?? "")?.();
  if (vendor) return (await import("./outside/vendor-cli.ts")).vendorAgent(name, vendor, options);
  if (name.includes("/") && !name.startsWith("slip:")) return modelAgent(name, options);
  // Seeds 0 and 1 take both branches of a task, so between them they have all its scripts.
  const scriptsIn = (task: Task): string[] =>
    ["0", "1"].flatMap((seed) => [...scriptsOf(variantOf(task, seed).errand).keys()]);
  if (tasks.some((task) => scriptsIn(task).includes(name))) return scriptedAgent(name);
  const known = [explorer.name, ...Object.keys(cheats), ...tasks.flatMap(scriptsIn)];
  const nearest = unknownName("agent", name, [...commonScripts, ...vendors.keys(), ...known]);
  throw new UsageError(`${nearest} A model is named with its provider, as in openai/MODEL.`);
}
