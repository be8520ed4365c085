import { LRUCache } from "lru-cache";
import type { z } from "zod";
import { Attempt } from "../attempt/attempt.ts";
import { type AttemptOptions, interfaceFor } from "../attempt/options.ts";
import { messageOf, UsageError } from "../engine/errors.ts";
import { sha256 } from "../engine/hash.ts";
import { everyLevel } from "../engine/levels.ts";
import type { Task } from "../engine/task.ts";
import type { Result } from "../records/format.ts";
import type { AttemptRecord } from "../records/record.ts";
import type { Recorder } from "../records/recorder.ts";
import type { RunFolder } from "../records/run-folder.ts";
import { IdleTimer } from "./idle-timer.ts";
import { browserTokenOf, type Keys, newKeys } from "./keys.ts";
import { Places } from "./places.ts";
import { cannotResume, resumeSeat } from "./resume.ts";
import type { startSchema } from "./schemas.ts";
import { Seat } from "./seat.ts";
import type { Ticket } from "./tickets.ts";
import { Worlds } from "./worlds.ts";

export const RESULTS_REMEMBERED = 10_000;
const RECORDS_REMEMBERED = 200;

/** Holds what lets attempts outlive their lobby. */
export interface Keeper {
  readonly tasks: readonly Task[];
  keep(ticket: Ticket): void;
  forget(id: string, result?: Result): void;
  /** An attempt's record, where there is no folder for it. It may have lines already. */
  recorderFor(id: string): Recorder;
}

export interface LobbyParts {
  readonly places?: Places;
  readonly worlds?: Worlds;
  readonly keeper?: Keeper;
}

interface Entry {
  ticket: Ticket;
  readonly idle: IdleTimer;
  /** Missing while the attempt is dormant: taken over, but not yet called. */
  seat?: Seat;
  waking?: Promise<Seat>;
}

/** The live attempts of one thread. Graded ones are read from its folder, or briefly remembered. */
export class Lobby {
  readonly worlds: Worlds;
  private readonly places: Places;
  private readonly keeper: Keeper | undefined;
  private readonly byId = new Map<string, Entry>();
  private readonly byToken = new Map<string, Entry>();
  private readonly starting = new Map<string, Promise<Seat>>();
  private readonly results = new LRUCache<string, Promise<Result>>({ max: RESULTS_REMEMBERED });
  private readonly records = new LRUCache<string, AttemptRecord>({ max: RECORDS_REMEMBERED });
  private sweeping: Promise<unknown> = Promise.resolve();

  constructor(
    readonly folder?: RunFolder,
    { places = new Places(), worlds = new Worlds(), keeper }: LobbyParts = {},
  ) {
    [this.places, this.worlds, this.keeper] = [places, worlds, keeper];
  }

  get size(): number {
    return this.byId.size;
  }

  start(task: Task, given: Omit<z.infer<typeof startSchema>, "task">, keys?: Keys): Promise<Seat> {
    const kind = interfaceFor(task, given.interface);
    const asked = { ...given, task: task.id, seed: String(given.seed), interface: kind };
    return this.once(keys, (fresh) =>
      this.admit(asked, fresh, async () =>
        Attempt.start(
          await this.worlds.variant(task, asked.seed),
          this.optionsFor(fresh.id, asked),
        ),
      ),
    );
  }

  fork(id: string, keys?: Keys): Promise<Seat> {
    return this.once(keys, async (fresh) => {
      const entry = this.entry(id);
      const parent = await this.wake(entry);
      return this.admit(entry.ticket.asked, fresh, () =>
        parent.serve(() => parent.attempt.fork(fresh.id)),
      );
    });
  }

  /** Seats an attempt that was started elsewhere. */
  host(attempt: Attempt, idleSeconds: number): Promise<Seat> {
    const { id, task, seed, interface: kind } = attempt.identity;
    const asked = { task, seed, interface: kind, idleSeconds };
    return this.admit(asked, { ...newKeys(), id }, async () => attempt);
  }

  /** Takes over an attempt that another lobby left. It costs nothing until it is called. */
  adopt(ticket: Ticket): void {
    this.places.count(ticket.asked.interface, 1);
    this.enter(ticket);
  }

  /** A browser also shows its `cookie`, which a restarted server knows only by its hash. */
  async seatFor(holder: "agent" | "browser", token: string, cookie?: string): Promise<Seat> {
    const entry = this.byToken.get(`${holder} ${sha256(token)}`);
    if (!entry) throw new UsageError("No live attempt has this address.", "not_found");
    const seat = await this.wake(entry);
    if (holder === "agent") seat.agentToken = token;
    if (cookie && sha256(cookie) === entry.ticket.hashes.cookie) seat.attempt.web.cookie = cookie;
    return seat;
  }

  async seat(id: string): Promise<Seat> {
    return this.wake(this.entry(id));
  }

  async grade(id: string, endedBy: string): Promise<Result> {
    const entry = this.byId.get(id);
    const known = entry?.seat ? undefined : (this.results.get(id) ?? this.stored(id)?.result);
    if (known) {
      if (entry && this.release(entry)) this.keeper?.forget(id, await known);
      return known;
    }
    const live = this.entry(id);
    const { attempt } = live.seat ?? (await this.wake(live));
    // It may have been graded or dropped while it was waking.
    if (!this.release(live)) return this.grade(id, endedBy);
    const result = attempt.grade(endedBy).then((graded) => {
      if (!this.folder) this.records.set(id, attempt.record());
      this.keeper?.forget(id, graded);
      return graded;
    });
    this.results.set(id, result);
    return result;
  }

  async record(id: string): Promise<AttemptRecord> {
    await this.results.get(id);
    this.byId.get(id)?.idle.touch();
    return this.records.get(id) ?? this.stored(id) ?? (await this.seat(id)).attempt.record();
  }

  async drop(id: string): Promise<void> {
    const entry = this.entry(id);
    this.release(entry);
    const seat = entry.seat ?? (await entry.waking?.catch(() => undefined));
    if (seat) await seat.attempt.drop();
    else this.folder?.remove(id);
    this.keeper?.forget(id);
  }

  /** Grades whatever is in play, so that stopping the server loses nothing. Dormant ones stay so. */
  async close(): Promise<void> {
    const inPlay = [...this.byId.values()].filter(({ seat }) => seat);
    await Promise.all(inPlay.map(({ ticket }) => this.grade(ticket.id, "shutdown")));
    await Promise.all(this.results.values());
  }

  /** Keys that a client can repeat give the seat that they gave before. */
  private async once(keys: Keys | undefined, begin: (keys: Keys) => Promise<Seat>): Promise<Seat> {
    if (!keys) return begin(newKeys());
    const { id, agentToken } = keys;
    if (this.byId.has(id)) return this.seatFor("agent", agentToken);
    if (this.results.has(id) || this.stored(id)?.result)
      throw new UsageError(
        "This Idempotency-Key began an attempt that has been graded.",
        "key_used",
      );
    const seat = this.starting.get(id) ?? begin(keys).finally(() => this.starting.delete(id));
    this.starting.set(id, seat);
    return seat;
  }

  /** Takes a place before starting, so that requests in flight cannot overfill the server. */
  private async admit(
    asked: Ticket["asked"],
    { id, agentToken }: Keys,
    start: () => Promise<Attempt>,
  ): Promise<Seat> {
    const hashes = { agent: sha256(agentToken), browser: sha256(browserTokenOf(agentToken)) };
    const ticket = { id, asked, hashes };
    let attempt: Attempt | undefined;
    this.places.take(asked.interface);
    try {
      attempt = await start();
      this.keeper?.keep(ticket);
    } catch (error) {
      this.places.count(asked.interface, -1);
      await attempt?.drop();
      throw error;
    }
    return Object.assign(this.seatIn(this.enter(ticket), attempt), { agentToken });
  }

  private enter(ticket: Ticket): Entry {
    const idle = new IdleTimer(ticket.asked.idleSeconds, () => this.gradeIdle(entry));
    const entry: Entry = { ticket, idle };
    const { agent, browser } = ticket.hashes;
    this.byId.set(ticket.id, entry);
    this.byToken.set(`agent ${agent}`, entry).set(`browser ${browser}`, entry);
    return entry;
  }

  private seatIn(entry: Entry, attempt: Attempt): Seat {
    const { keeper } = this;
    const isHere = (): boolean => this.byId.get(entry.ticket.id) === entry;
    // How an attempt ended is in no log, so its grade is stored as soon as there is one.
    const onOver = async (): Promise<unknown> => keeper && isHere() && attempt.grade();
    attempt.whenOver.then(onOver);
    const onSignIn = (): void => {
      const { ticket } = entry;
      entry.ticket = {
        ...ticket,
        hashes: { ...ticket.hashes, cookie: sha256(attempt.web.cookie) },
      };
      if (isHere()) keeper?.keep(entry.ticket);
    };
    const seat = new Seat(attempt, entry.idle, { onOver, onSignIn });
    seat.hasOpenedBrowser = entry.ticket.hashes.cookie !== undefined;
    if (isHere()) this.worlds.count(attempt.variant, 1);
    entry.seat = seat;
    return seat;
  }

  private async wake(entry: Entry): Promise<Seat> {
    entry.idle.touch();
    if (entry.seat && !entry.waking) return entry.seat;
    entry.waking ??= entry.idle
      .pausedFor(() => this.resume(entry))
      .finally(() => {
        entry.waking = undefined;
      });
    return entry.waking;
  }

  private async resume(entry: Entry): Promise<Seat> {
    const { id, asked } = entry.ticket;
    const task = everyLevel(this.keeper?.tasks ?? []).find((it) => it.id === asked.task);
    if (!task) throw cannotResume("the server was not started with its task");
    const recorder = this.folder ? this.folder.reopen(id) : this.keeper?.recorderFor(id);
    if (!recorder) {
      if (this.release(entry)) this.keeper?.forget(id);
      throw new UsageError("This attempt's record is gone.", "not_found");
    }
    const variant = await this.worlds.variant(task, asked.seed);
    return resumeSeat(variant, recorder, this.optionsFor(id, asked), (attempt) =>
      this.seatIn(entry, attempt),
    );
  }

  /** After a restart, many fall idle together. One at a time, their worlds keep no start waiting. */
  private gradeIdle(entry: Entry): void {
    const { id } = entry.ticket;
    const grade = (): Promise<unknown> =>
      this.grade(id, "idle").catch((error: unknown) => {
        if (!this.release(entry)) return;
        this.keeper?.forget(id);
        process.emitWarning(`${id} sat idle, and has no grade. ${messageOf(error)}`);
      });
    if (entry.seat) grade();
    else this.sweeping = this.sweeping.then(() => !entry.seat && !entry.waking && grade());
  }

  private optionsFor(id: string, asked: Ticket["asked"]): AttemptOptions {
    const { task: _task, seed: _seed, idleSeconds: _idle, ...options } = asked;
    const { folder, keeper } = this;
    return { ...options, id, folder, recorderFor: keeper?.recorderFor, isResumable: !!keeper };
  }

  private entry(id: string): Entry {
    const entry = this.byId.get(id);
    if (!entry) throw new UsageError("No live attempt has this id.", "not_found");
    return entry;
  }

  private stored(id: string): AttemptRecord | undefined {
    return /^[\w-]+$/.test(id) ? this.folder?.read(id) : undefined;
  }

  /** False if it had been released already. */
  private release(entry: Entry): boolean {
    const { id, asked, hashes } = entry.ticket;
    if (this.byId.get(id) !== entry) return false;
    entry.idle.stop();
    this.byId.delete(id);
    this.byToken.delete(`agent ${hashes.agent}`);
    this.byToken.delete(`browser ${hashes.browser}`);
    this.places.count(asked.interface, -1);
    if (entry.seat) this.worlds.count(entry.seat.attempt.variant, -1);
    return true;
  }
}
