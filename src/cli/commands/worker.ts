import { availableParallelism, hostname } from "node:os";
import { Command } from "commander";
import { must } from "../../engine/errors.ts";
import { range, sortBy } from "../../engine/lists.ts";
import type { Delivery, Order } from "../../runs/queue/orders.ts";
import { Thread } from "../../runs/threads.ts";
import { dataOption, queriesOption, tasksHelp, voiceBaseUrlOption } from "../options.ts";
import { interrupted, note } from "../output.ts";
import { concurrencyOption, type RunFlags, sandboxOf, sandboxOptions } from "../run/flags.ts";
import type { Setup } from "../run/setup.ts";
import { selectTasks } from "../select.ts";

type Flags = Pick<
  RunFlags,
  "data" | "queries" | "baseUrl" | "voiceBaseUrl" | "sandbox" | "share" | "hide" | "concurrency"
> & {
  readonly queue: string;
  readonly allow?: readonly string[];
};

/** What may run, where keys are sent and what the sandbox hides are never the queue's to say. */
function setupFor({ wish }: Order, tasks: readonly string[], flags: Flags): Setup {
  const { data, queries, baseUrl, voiceBaseUrl } = flags;
  return {
    tasks,
    atEveryLevel: true,
    agents: wish.agents,
    maxSteps: wish.maxSteps,
    taskFlags: { data, queries, voice: wish.voice, voiceBaseUrl: wish.voice && voiceBaseUrl },
    agentOptions: { ...wish.agentOptions, baseUrl, sandbox: sandboxOf(tasks, flags, []) },
  };
}

export const worker = new Command("worker")
  .description("play attempts for runs that are given the same --queue")
  .argument("[tasks...]", tasksHelp())
  .requiredOption("--queue <url>", "redis://HOST:PORT")
  .option("--allow <agents...>", "cmd: agents that a run may ask for, word for word")
  .option("--base-url <url>", "where the model is served")
  .addOption(voiceBaseUrlOption())
  .addOption(dataOption())
  .addOption(queriesOption())
  .addOption(concurrencyOption())
  .action(async (tasks: string[], flags: Flags) => {
    await selectTasks(tasks);
    const { startWork } = await import("../../runs/queue/work.ts");
    const { queue: url, concurrency, allow = [] } = flags;
    const entry = new URL("../run/worker-thread.js", import.meta.url);
    const threads = range(Math.min(availableParallelism(), concurrency)).map(
      () => new Thread<{ order: Order; setup: Setup }, Delivery>(entry),
    );
    const name = `${hostname()}-${process.pid}`;
    const stop = await startWork({
      url,
      name,
      concurrency,
      async fulfil(order) {
        const forbidden = order.wish.agents.find(
          (agent) => agent.startsWith("cmd:") && !allow.includes(agent),
        );
        if (forbidden)
          return {
            halt: "it runs no command from the queue. Start it with --allow and the same cmd: agent.",
          };
        const idlest = must(sortBy(threads, ({ load }) => load)[0], "a thread");
        return idlest.play({ order, setup: setupFor(order, tasks, flags) });
      },
    });
    note(`Worker ${name} is ready.`);
    await interrupted();
    await stop();
    await Promise.all(threads.map((thread) => thread.close()));
  });

for (const option of sandboxOptions()) worker.addOption(option);
