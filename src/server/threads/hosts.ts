import { LRUCache } from "lru-cache";
import { must } from "../../engine/errors.ts";
import { sha256 } from "../../engine/hash.ts";
import { range, sortBy } from "../../engine/lists.ts";
import { RESULTS_REMEMBERED } from "../lobby.ts";
import { newTally, placesFor } from "../places.ts";
import type { Ticket } from "../tickets.ts";
import { HostThread } from "./host-thread.ts";
import type { Ending, HostSettings } from "./messages.ts";

/** Each thread that holds a screen starts a Chromium of its own. */
const MAX_SCREEN_THREADS = 4;
const VARIANTS_REMEMBERED = 20_000;

export interface Watcher {
  onGraded(ending: Ending): void;
  onDeath(thread: number, cause: string): void;
}

type Wanted = Pick<Ticket["asked"], "task" | "seed" | "interface">;

/** A server's threads: which of them has each attempt, and which should get the next. */
export class Hosts {
  readonly all: readonly HostThread[];
  /** By id, and by the hash of each token. */
  private readonly live = new Map<string, HostThread>();
  /** Without a folder, only the thread that graded an attempt remembers it. */
  private readonly graded = new LRUCache<string, HostThread>({ max: RESULTS_REMEMBERED });
  private readonly withWorld = new LRUCache<string, HostThread[]>({ max: VARIANTS_REMEMBERED });

  constructor(entry: URL, threads: number, settings: HostSettings, watcher: Watcher) {
    const tally = newTally(threads);
    this.all = range(threads).map((index) => {
      const host: HostThread = new HostThread(
        entry,
        { ...settings, index, tally },
        {
          onSeated: (ticket) => this.route(ticket, host),
          onLeft: (ticket, ending) => {
            for (const key of keysOf(ticket)) this.live.delete(key);
            if (!ending) return;
            this.graded.set(ticket.id, host);
            watcher.onGraded(ending);
          },
          onDeath: (cause) => watcher.onDeath(index, cause),
        },
      );
      return host;
    });
  }

  /** It answers whatever belongs to no attempt. */
  get first(): HostThread {
    return must(this.all[0], "a thread");
  }

  /** Deals out an earlier server's attempts. A thread that gets none starts when it is first needed. */
  async open(tickets: readonly Ticket[]): Promise<void> {
    for (const ticket of sortBy(tickets, ({ asked }) => worldOf(asked))) {
      const host = this.choose(ticket.asked);
      host.tickets.set(ticket.id, ticket);
      this.route(ticket, host);
    }
    const needed = this.all.filter((host) => host === this.first || host.load > 0);
    await Promise.all(needed.map((host) => host.open()));
  }

  withId(id: string): HostThread | undefined {
    return this.live.get(id) ?? this.graded.get(id);
  }

  withToken(token: string): HostThread | undefined {
    return this.live.get(sha256(token));
  }

  /** The least loaded, unless one that has the world already is not far behind. */
  choose(wanted: Wanted): HostThread {
    const isScreen = placesFor(wanted.interface).includes("screens");
    const able = this.all.slice(0, isScreen ? MAX_SCREEN_THREADS : undefined);
    const idlest = idlestOf(able);
    const holders = this.withWorld.get(worldOf(wanted)) ?? [];
    const near = holders.filter((it) => able.includes(it) && it.load < 1.25 * idlest.load + 4);
    const host = near.length > 0 ? idlestOf(near) : idlest;
    if (!holders.includes(host)) this.withWorld.set(worldOf(wanted), [...holders, host]);
    return host;
  }

  async close(keepsLive: boolean): Promise<void> {
    await Promise.all(this.all.map((host) => host.close(keepsLive)));
  }

  private route(ticket: Ticket, host: HostThread): void {
    for (const key of keysOf(ticket)) this.live.set(key, host);
  }
}

export function idlestOf(hosts: readonly HostThread[]): HostThread {
  return hosts.reduce((idlest, host) => (host.load < idlest.load ? host : idlest));
}

function keysOf({ id, hashes }: Ticket): string[] {
  return [id, hashes.agent, hashes.browser];
}

function worldOf({ task, seed }: Wanted): string {
  return `${task} ${seed}`;
}
