import { availableParallelism } from "node:os";
import { Command } from "commander";
import { UsageError } from "../../engine/errors.ts";
import { newSecret } from "../../interfaces/web.ts";
import { DEFAULT_CAPACITY } from "../../server/places.ts";
import {
  dataOption,
  outOption,
  portOption,
  queriesOption,
  tasksHelp,
  voiceBaseUrlOption,
  voiceOption,
  wholeNumber,
} from "../options.ts";
import { interrupted, note, print } from "../output.ts";
import type { TaskFlags } from "../select.ts";
import { tasksOf } from "../serve/setup.ts";

const MAX_QUEUE = 256;

interface Options extends TaskFlags {
  readonly port: number;
  readonly host: string;
  readonly out?: string;
  readonly maxAttempts: number;
  readonly maxScreens: number;
  readonly maxQueue: number;
  readonly threads?: number;
  readonly keepLive?: boolean;
}

export const serve = new Command("serve")
  .description("serve the HTTP API; ERRANDRY_TOKEN sets the operator's token")
  .argument("[tasks...]", tasksHelp())
  .addOption(portOption(4370))
  .option("--host <host>", "the address to listen on", "127.0.0.1")
  .addOption(dataOption())
  .addOption(queriesOption())
  .addOption(voiceOption())
  .addOption(voiceBaseUrlOption())
  .addOption(outOption())
  .option(
    "--max-attempts <n>",
    "live attempts allowed",
    wholeNumber(1, 1_000_000),
    DEFAULT_CAPACITY.attempts,
  )
  .option(
    "--max-screens <n>",
    "live screen attempts allowed",
    wholeNumber(1, 10_000),
    DEFAULT_CAPACITY.screens,
  )
  .option(
    "--max-queue <n>",
    "starts that may wait on one thread",
    wholeNumber(1, 1_000_000),
    MAX_QUEUE,
  )
  .option("--threads <n>", "threads that hold attempts (default: the cores)", wholeNumber(1, 1_024))
  .option("--keep-live", "when stopped, leave live attempts to the next server on the same --out")
  .action(async (names: string[], options: Options) => {
    const {
      out,
      host,
      port,
      maxAttempts,
      maxScreens,
      maxQueue,
      threads,
      keepLive = false,
      ...flags
    } = options;
    if (keepLive && out === undefined) throw new UsageError("--keep-live goes with --out.");
    const setup = { names, flags };
    const { startServer } = await import("../../server/threads/server.ts");
    const token = process.env.ERRANDRY_TOKEN || newSecret();
    const server = await startServer({
      ...{ token, out, host, port, maxQueue, setup },
      entry: new URL("../serve/thread.js", import.meta.url),
      tasks: await tasksOf(setup),
      threads: threads ?? availableParallelism(),
      capacity: { attempts: maxAttempts, screens: maxScreens },
      say: note,
    });
    const stopped = interrupted();
    print(JSON.stringify({ url: server.url, token }));
    await stopped;
    await server.close(keepLive);
  });
