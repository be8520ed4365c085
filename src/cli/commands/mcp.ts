import { once } from "node:events";
import { Command } from "commander";
import { Attempt } from "../../attempt/attempt.ts";
import { type InterfaceName, type Prompt, toolInterfaces } from "../../engine/task.ts";
import { variantOf } from "../../engine/variant.ts";
import { RunFolder } from "../../records/run-folder.ts";
import { Seat } from "../../server/seat.ts";
import {
  compactOption,
  dataOption,
  interfaceOption,
  maxStepsOption,
  outOption,
  promptOption,
  queriesOption,
  seedOption,
  voiceBaseUrlOption,
  voiceOption,
} from "../options.ts";
import { describeResult, interrupted, note } from "../output.ts";
import { configureTask, selectTask, type TaskFlags } from "../select.ts";

interface Options extends TaskFlags {
  readonly seed: string;
  readonly prompt: Prompt;
  readonly interface: InterfaceName;
  readonly compact?: boolean;
  readonly maxSteps?: number;
  readonly out?: string;
}

export const mcp = new Command("mcp")
  .description("serve one attempt over MCP on stdio")
  .argument("<task>", "a task id")
  .addOption(seedOption())
  .addOption(promptOption())
  .addOption(interfaceOption(toolInterfaces, "text"))
  .addOption(compactOption())
  .addOption(maxStepsOption())
  .addOption(dataOption())
  .addOption(queriesOption())
  .addOption(voiceOption())
  .addOption(voiceBaseUrlOption())
  .addOption(outOption())
  .action(async (name: string, { seed, out, ...options }: Options) => {
    const variant = variantOf(await configureTask(await selectTask(name), options), seed);
    const { serveStdio } = await import("@modelcontextprotocol/server/stdio");
    const { mcpServer } = await import("../../server/mcp.ts");
    const folder = out === undefined ? undefined : RunFolder.create(out);
    const attempt = await Attempt.start(variant, { ...options, folder });
    // Clients often kill their servers outright, so the grade is stored as soon as there is one.
    attempt.whenOver.then(() => attempt.grade());
    const seat = new Seat(attempt);
    const connection = serveStdio(() => mcpServer(seat));
    await Promise.race([once(process.stdin, "end"), interrupted()]);
    const result = await attempt.grade();
    await connection.close();
    note(describeResult(result));
    process.exitCode = result.status === "error" ? 1 : 0;
  });
