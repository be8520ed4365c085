import { produce } from "immer";
import type { Instant } from "./clock.ts";
import { describeIssues, must, Refusal } from "./errors.ts";
import { type Chain, unchain } from "./lists.ts";
import type { LogEntry } from "./log.ts";
import type { Outcome } from "./rubric.ts";
import type { Command, Draft, LiveWorld, Surroundings, World } from "./world.ts";

/** How a task's world can change. */
export interface Physics<Setting = unknown, State = unknown> {
  readonly commands: readonly Command<Setting, State>[];
  /** Makes happen whatever has fallen due. It runs after every move of the clock. */
  tick?(state: Draft<State>, surroundings: Surroundings<Setting>): void;
}

/** A world in motion, and its log. Every part is replaced, never edited, so forks share them. */
export class Simulation<Setting = unknown, State = unknown> implements LiveWorld<Setting, State> {
  readonly setting: Setting;
  state: State;
  now: Instant;
  files: ReadonlyMap<string, string> = new Map();
  onEntry: ((entry: LogEntry) => void) | undefined;
  private shown: ReadonlySet<string> = new Set();
  private heldBack: string[] | undefined;
  private answer: unknown;
  private log: Chain<LogEntry>;

  constructor(
    private readonly physics: Physics<Setting, State>,
    private readonly start: World<Setting, State>,
  ) {
    ({ setting: this.setting, state: this.state, now: this.now } = start);
  }

  static replay<Setting, State>(
    physics: Physics<Setting, State>,
    start: World<Setting, State>,
    log: readonly LogEntry[],
  ): Simulation<Setting, State> {
    const simulation = new Simulation(physics, start);
    for (const entry of log) simulation.redo(entry);
    return simulation;
  }

  issue<Args, Result>(command: Command<Setting, State, Args, Result>, args: Args): Result {
    if (this.commandNamed(command.name) !== command) {
      throw new Error(`Two commands are named ${command.name}`);
    }
    const parsed = command.args.safeParse(args);
    if (!parsed.success) throw new Refusal(describeIssues(parsed.error));
    let result: Result | undefined;
    this.state = produce(this.state, (draft) => {
      result = command.apply(draft as Draft<State>, parsed.data, {
        setting: this.setting,
        now: this.now,
      });
    });
    this.append({ type: "command", name: command.name, args: parsed.data });
    return result as Result;
  }

  spend(seconds: number): void {
    if (!Number.isSafeInteger(seconds) || seconds < 0) {
      throw new Error(`The clock moves forward in whole seconds, not by ${seconds}`);
    }
    if (seconds === 0) return;
    this.now += seconds;
    this.state = produce(this.state, (draft) => {
      this.physics.tick?.(draft as Draft<State>, { setting: this.setting, now: this.now });
    });
    this.append({ type: "clock", seconds });
  }

  show(...facts: readonly string[]): void {
    if (this.heldBack) return void this.heldBack.push(...facts);
    const fresh = [...new Set(facts.filter((fact) => !this.shown.has(fact)))];
    if (fresh.length === 0) return;
    this.shown = new Set([...this.shown, ...fresh]);
    this.append({ type: "shown", facts: fresh });
  }

  /** The facts that `work` shows are logged only if its output reaches the agent. */
  async showingOnlyIf<T>(isDelivered: (output: T) => boolean, work: () => Promise<T>): Promise<T> {
    const facts: string[] = [];
    this.heldBack = facts;
    try {
      const output = await work();
      if (!isDelivered(output)) facts.length = 0;
      return output;
    } finally {
      this.heldBack = undefined;
      this.show(...facts);
    }
  }

  /** Lets `work` act on the world, then takes back all that it did. Nobody is told of it. */
  async undoing(work: () => Promise<unknown>): Promise<void> {
    const { state, now, files, shown, answer, log, onEntry } = this;
    this.onEntry = undefined;
    try {
      await work();
    } finally {
      Object.assign(this, { state, now, files, shown, answer, log, onEntry });
    }
  }

  hasShown(fact: string): boolean {
    return this.shown.has(fact);
  }

  writeFile(name: string, text: string): void {
    this.files = new Map([...this.files, [name, text]]);
    this.append({ type: "file", name, text });
  }

  giveAnswer(value: unknown): void {
    this.answer = value;
    this.append({ type: "answer", value });
  }

  fork(): Simulation<Setting, State> {
    const { state, now, files, shown, answer, log } = this;
    const fork = new Simulation(this.physics, this.start);
    return Object.assign(fork, { state, now, files, shown, answer, log });
  }

  outcome(): Outcome<Setting, State> {
    const { setting, start, state, now, files, shown, answer } = this;
    return { setting, start, state, now, files, shown, answer, log: unchain(this.log) };
  }

  private commandNamed(name: string): Command<Setting, State> {
    const command = this.physics.commands.find((candidate) => candidate.name === name);
    return must(command, `command ${name} in the task's list of commands`);
  }

  /** Does again what an entry of a log did. */
  redo(entry: LogEntry): void {
    if (entry.type === "command") this.issue(this.commandNamed(entry.name), entry.args);
    else if (entry.type === "clock") this.spend(entry.seconds);
    else if (entry.type === "shown") this.show(...entry.facts);
    else if (entry.type === "file") this.writeFile(entry.name, entry.text);
    else this.giveAnswer(entry.value);
  }

  private append(entry: LogEntry): void {
    this.log = { last: entry, before: this.log };
    this.onEntry?.(entry);
  }
}
