import { Command } from "commander";
import { newSecret } from "../../interfaces/web.ts";
import { RunFolder } from "../../records/run-folder.ts";
import { listen } from "../../server/listen.ts";
import { DEFAULT_CAPACITY, Lobby } from "../../server/lobby.ts";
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
import { interrupted, print } from "../output.ts";
import { configureTasks, selectTasks, type TaskFlags } from "../select.ts";

interface Options extends TaskFlags {
  readonly port: number;
  readonly host: string;
  readonly out?: string;
  readonly maxAttempts: number;
  readonly maxScreens: number;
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
  .action(
    async (names: string[], { out, maxAttempts, maxScreens, host, port, ...options }: Options) => {
      const tasks = await configureTasks(await selectTasks(names), options);
      const { serverApp } = await import("../../server/app.ts");
      const { openEnvUpgrade } = await import("../../server/openenv.ts");
      const token = process.env.ERRANDRY_TOKEN || newSecret();
      const folder = out === undefined ? undefined : RunFolder.create(out);
      const lobby = new Lobby(folder, { attempts: maxAttempts, screens: maxScreens });
      const server = await listen(
        serverApp(lobby, tasks, token),
        { host, port },
        openEnvUpgrade(lobby, tasks, token),
      );
      const stopped = interrupted();
      print(JSON.stringify({ url: server.url, token }));
      await stopped;
      await server.close();
      await lobby.close();
    },
  );
