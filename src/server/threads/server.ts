import type { Task } from "../../engine/task.ts";
import { RunFolder } from "../../records/run-folder.ts";
import { type Address, listen } from "../listen.ts";
import { TicketFolder } from "../tickets.ts";
import { frontApp, frontUpgrade } from "./front.ts";
import { Hosts } from "./hosts.ts";
import type { HostSettings } from "./messages.ts";
import { Metrics } from "./metrics.ts";

export interface ServerOptions extends Omit<HostSettings, "writesTickets">, Address {
  /** A module that calls `hostAttempts`. It finds its `HostData` in `workerData`. */
  readonly entry: URL;
  readonly tasks: readonly Task[];
  readonly threads: number;
  readonly maxQueue: number;
  say(news: string): void;
}

export interface Server {
  readonly url: string;
  /** Grades the attempts in play, unless they are to be kept for the next server. */
  close(keepsLive: boolean): Promise<void>;
}

/** One port in front of several threads. It takes over what an earlier server left in its folder. */
export async function startServer(options: ServerOptions): Promise<Server> {
  const { entry, tasks, threads, maxQueue, say, token, capacity, setup } = options;
  const out = options.out === undefined ? undefined : RunFolder.create(options.out).path;
  const folder = out === undefined ? undefined : new TicketFolder(out);
  const unlock = await folder?.claim(say);
  const settings = { token, out, capacity, setup, writesTickets: unlock !== undefined };
  const metrics: Metrics = new Metrics(() => hosts.all);
  const hosts = new Hosts(entry, threads, settings, {
    onGraded: (ending) => metrics.countGraded(ending),
    onDeath(thread, cause) {
      metrics.deaths.inc();
      say(`Thread ${thread} stopped, and a new one will carry on its attempts: ${cause}`);
    },
  });
  const stop = (keepsLive: boolean): Promise<void> => hosts.close(keepsLive).finally(unlock);
  try {
    await hosts.open((unlock && folder?.all((why) => say(`Left out ${why}`))) || []);
    const app = frontApp({ hosts, tasks, token, metrics, maxQueue });
    const { url, close } = await listen(app, options, frontUpgrade(hosts));
    return { url, close: (keepsLive) => close().then(() => stop(keepsLive)) };
  } catch (error) {
    await stop(true);
    throw error;
  }
}
