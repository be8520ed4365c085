import { randomUUID } from "node:crypto";
import { type Screen, screenOf } from "../engine/devices.ts";
import { Refusal, UsageError } from "../engine/errors.ts";
import { grade } from "../engine/grade.ts";
import type { LogEntry } from "../engine/log.ts";
import type { Pilot, Player } from "../engine/script.ts";
import { Simulation } from "../engine/simulation.ts";
import type { Reply } from "../engine/site.ts";
import type { Tool, ToolOutput } from "../engine/tool.ts";
import type { Variant } from "../engine/variant.ts";
import { fileTools } from "../interfaces/files/tools.ts";
import { type Surface, withContext } from "../interfaces/surface.ts";
import { Web, type WebRequest } from "../interfaces/web.ts";
import { FORMAT, type Identity, type Result, type ToolListing } from "../records/format.ts";
import { type AttemptRecord, recordFrom } from "../records/record.ts";
import { MemoryRecorder, type Recorder, redacting } from "../records/recorder.ts";
import { type CallResult, present, refusal } from "./content.ts";
import { exhibitsOf } from "./exhibits.ts";
import { describeFault } from "./fault.ts";
import { Onlooker } from "./onlooker.ts";
import {
  type AttemptOptions,
  interfaceFor,
  maxStepsOf,
  openSurface,
  settingsOf,
  sitesOf,
  type Usage,
} from "./options.ts";
import { plainArgs } from "./plain-args.ts";
import { errorMarks, marksOf } from "./result.ts";
import { Toolbox } from "./toolbox.ts";
import { decidingSteps, type Moment } from "./trail.ts";

const MAX_SAID_LENGTH = 20_000;
/** A record is read as one string, which can hold about ten times this. */
const MAX_INPUT_LENGTH = 50_000_000;

/** One agent on one variant: a world in motion, an interface to it, and the record of both. */
export class Attempt {
  readonly web: Web;
  /** Resolves once no more can be done, whether or not the attempt has been graded. */
  readonly whenOver: Promise<void>;
  private announceOver!: () => void;
  private surface!: Surface;
  private toolbox!: Toolbox;
  private recorder!: Recorder;
  private queue: Promise<unknown> = Promise.resolve();
  private unrecorded: LogEntry[] = [];
  /** These two serve the viewer, so only an attempt with a run folder pays for them. */
  private trail: Moment[] | undefined;
  private readonly onlooker: Onlooker | undefined;
  private said: string | undefined;
  private usage: Usage = {};
  private isInCall = false;
  private steps = 0;
  private inputLength = 0;
  private startedAt = performance.now();
  private endedBy: string | undefined;
  private fault: { readonly thrown: unknown } | undefined;
  private result: Promise<Result> | undefined;

  private constructor(
    readonly variant: Variant,
    readonly identity: Identity,
    private readonly options: AttemptOptions,
    private readonly simulation: Simulation,
  ) {
    this.whenOver = new Promise((resolve) => {
      this.announceOver = resolve;
    });
    if (options.folder) this.trail = [{ step: 0, simulation: simulation.fork() }];
    if (options.folder && identity.interface !== "text") this.onlooker = new Onlooker();
    simulation.onEntry = (entry) => this.unrecorded.push(entry);
    this.web = new Web(sitesOf(variant, identity), simulation, {
      onReply: (request, reply) => this.noteReply(request, reply),
      onFault: (error) => this.fail(error),
    });
  }

  static async start(variant: Variant, options: AttemptOptions = {}): Promise<Attempt> {
    const { task, seed, world, worldHash } = variant;
    const { id = randomUUID(), repeat = 0, prompt = "request", agent = "external" } = options;
    const identity: Identity = {
      id,
      task: task.id,
      revision: task.revision,
      seed,
      repeat,
      prompt,
      interface: interfaceFor(task, options.interface),
      agent,
      worldHash,
      settings: settingsOf(task, options),
    };
    const attempt = new Attempt(variant, identity, options, new Simulation(task, world));
    attempt.simulation.show(...(variant.errand.told?.[prompt] ?? []));
    await attempt.equip(await openSurface(identity.interface, attempt.web, task), () => {
      const plain = options.folder?.recorder(id) ?? new MemoryRecorder();
      const recorder = options.redact ? redacting(plain, options.redact) : plain;
      const { instruction, tools } = attempt;
      recorder.append({
        type: "start",
        format: FORMAT,
        ...identity,
        startedAt: new Date().toISOString(),
        instruction,
        tools,
      });
      return recorder;
    });
    return attempt;
  }

  get instruction(): string {
    const closing = `${this.surface.briefing} When you are done, call finish.`.trim();
    return `${this.variant.errand.instructions[this.identity.prompt]}\n\n${closing}`;
  }

  get tools(): ToolListing[] {
    return this.toolbox.listings;
  }

  /** The size of the screenshots, under `screen`. */
  get screen(): Screen {
    return screenOf(this.variant.task);
  }

  get stepsTaken(): number {
    return this.steps;
  }

  /** The file that holds its record, if it has one. */
  get recordPath(): string | undefined {
    return this.options.folder?.fileOf(this.identity.id);
  }

  get hasFinished(): boolean {
    return this.endedBy === "finish";
  }

  get isOver(): boolean {
    return this.endedBy !== undefined;
  }

  /** Calls run one at a time, in the order made. This never throws. */
  call(tool: string, args?: unknown): Promise<CallResult> {
    return this.inTurn(async () => {
      if (this.isOver) return refusal("This attempt is over.", true);
      this.isInCall = true;
      const result = await this.step(tool, args).catch((error: unknown) => this.fail(error));
      this.isInCall = false;
      if (result && this.fault === undefined) return result;
      return refusal(
        "The environment failed, through no fault of yours. This attempt is over.",
        true,
      );
    });
  }

  /** Notes the agent's own words, which are recorded with its next call and never graded. */
  hear(words: string): void {
    const heard = [this.said, words.trim()].filter(Boolean).join("\n\n");
    // Redacted first, since the cut could leave half of a key.
    this.said =
      (this.options.redact?.(heard) ?? heard).slice(-MAX_SAID_LENGTH).toWellFormed() || undefined;
  }

  fork(): Promise<Attempt> {
    return this.inTurn(async () => {
      if (this.isOver) throw new UsageError("An attempt that is over cannot fork.", "cannot_fork");
      const id = randomUUID();
      const fork = new Attempt(
        this.variant,
        { ...this.identity, id },
        this.options,
        this.simulation.fork(),
      );
      const { steps, inputLength, startedAt } = this;
      Object.assign(fork, {
        steps,
        inputLength,
        startedAt,
        trail: this.trail?.slice(),
        isInCall: true,
      });
      await fork.equip(await this.surface.fork(fork.web), () => {
        const recorder = this.recorder.copy(id);
        recorder.append({ type: "fork", id });
        return recorder;
      });
      fork.isInCall = false;
      return fork;
    });
  }

  /** Ends the attempt as it stands. Asking again gives the same result. */
  grade(endedBy = "stopped", usage: Usage = {}): Promise<Result> {
    this.result ??= this.inTurn(async () => {
      this.usage = usage;
      this.end(endedBy);
      await this.surface.close();
      await this.onlooker?.settled();
      try {
        const result = { ...this.resultNow(), ...(await this.exhibits()) };
        this.flushLog();
        const decidedAt =
          this.trail && result.status === "graded"
            ? decidingSteps(this.variant.errand.rubric, this.trail, result.violations.length > 0)
            : undefined;
        this.recorder.append({ type: "end", said: this.said, result, decidedAt });
        return result;
      } catch (error) {
        this.fail(error);
        return this.recordFailure();
      }
    });
    return this.result;
  }

  /** Ends the attempt with no grade, and deletes its record. */
  drop(): Promise<void> {
    return this.inTurn(async () => {
      this.end("dropped");
      await this.surface.close();
      await this.onlooker?.settled();
      this.recorder.discard();
    });
  }

  /** Ends the attempt as an error, for a fault that is not the agent's. The first one is kept. */
  fail(error: unknown): undefined {
    this.fault ??= { thrown: error };
    this.end("error");
  }

  /** Throws again whatever ended the attempt as an error, if anything did. */
  throwAnyFault(): void {
    if (this.fault) throw this.fault.thrown;
  }

  record(): AttemptRecord {
    return recordFrom(this.recorder.lines());
  }

  pilot(call: Player["call"]): Pilot {
    return this.surface.pilot(call);
  }

  private async equip(surface: Surface, openRecorder: () => Recorder): Promise<void> {
    const { simulation } = this;
    const { tools = [], unlistedTools, answer } = this.variant.task;
    // On a screen, the files app is the only way to the files.
    const files = this.identity.interface === "screen" ? undefined : this.variant.errand.files;
    const finish: Tool<void> = {
      name: "finish",
      description: "Ends the errand and gives your answer. Nothing can be done afterwards.",
      input: answer,
      run: (value) => {
        simulation.giveAnswer(value);
        this.end("finish");
        return "The errand is finished.";
      },
    };
    this.surface = surface;
    try {
      this.toolbox = new Toolbox(
        surface,
        [
          ...tools.map((tool) => withContext(tool, simulation)),
          ...fileTools(files, simulation, this.identity.prompt),
          finish,
        ],
        unlistedTools,
      );
      this.recorder = openRecorder();
    } catch (error) {
      await surface.close();
      throw error;
    }
  }

  private async step(tool: string, given: unknown): Promise<CallResult> {
    const { said } = this;
    this.said = undefined;
    let args: unknown = null;
    let output: ToolOutput;
    let isError = false;
    try {
      args = plainArgs(given);
      output = await this.toolbox.run({ tool, args });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      [output, isError] = [error.message, true];
    }
    const { content, stored } = await present(output, this.recorder, this.options.tap?.describe);
    const log = this.takeLog(this.steps + 1);
    this.recorder.append({
      type: "step",
      said,
      tool: tool.slice(0, 100).toWellFormed(),
      args,
      content: stored,
      // A screenshot cannot be quoted, so a reply to a message is kept in words as well.
      page: this.onlooker?.takePage(log.some(({ type }) => type === "command")),
      isError,
      log,
    });
    const limit = this.countStep(args, log);
    if (limit)
      content.push({
        type: "text",
        text: `The limit on ${limit} is reached. This attempt is over.`,
      });
    return { content, isError, done: this.isOver };
  }

  /** Returns the limit that this step used up, if any. */
  private countStep(args: unknown, log: readonly LogEntry[]): "steps" | "input" | undefined {
    const hasStepsLeft = ++this.steps < maxStepsOf(this.variant.task, this.options);
    this.inputLength += JSON.stringify([args, log]).length;
    if (this.isOver || (hasStepsLeft && this.inputLength < MAX_INPUT_LENGTH)) return undefined;
    const limit = hasStepsLeft ? "input" : "steps";
    this.end(`max-${limit}`);
    return limit;
  }

  /** Under `url`, no tool call stands for a page, so each page that a browser loads is a step. */
  private noteReply(request: WebRequest, reply: Reply): void {
    const { method, url } = request;
    this.options.tap?.onReply?.(reply, this.web, request);
    if (reply.kind === "page") this.onlooker?.notePage(url, reply);
    else if (this.identity.interface === "url" && !this.isOver)
      this.onlooker?.noteFile(url, reply, this.steps, this.recorder);
    if (this.identity.interface === "url" && (reply.kind === "page" || reply.kind === "redirect")) {
      const log = this.takeLog(this.steps + 1);
      this.recorder.append({
        type: "step",
        tool: "browse",
        args: { method, url: url.href },
        content: [],
        page: this.onlooker?.takePage(),
        isError: false,
        log,
      });
      this.countStep(url.href, log);
    } else if (!this.isInCall) this.flushLog();
  }

  private flushLog(): void {
    if (this.unrecorded.length > 0)
      this.recorder.append({ type: "log", log: this.takeLog(this.steps) });
  }

  private takeLog(step: number): LogEntry[] {
    if (this.unrecorded.length > 0) this.trail?.push({ step, simulation: this.simulation.fork() });
    return this.unrecorded.splice(0);
  }

  private resultNow(): Result {
    const { identity, fault, steps } = this;
    const marks =
      fault === undefined
        ? marksOf(grade(this.variant.errand.rubric, this.simulation.outcome()))
        : errorMarks(describeFault(fault.thrown));
    const { delayMs = 0, ...spent } = this.usage;
    const seconds = Math.max(Math.round(performance.now() - this.startedAt - delayMs), 0) / 1_000;
    return {
      ...identity,
      endedBy: fault === undefined ? (this.endedBy ?? "stopped") : "error",
      steps,
      seconds,
      ...spent,
      ...marks,
    };
  }

  private async exhibits(): Promise<Pick<Result, "pictures">> {
    if (!this.options.folder || this.fault !== undefined) return {};
    return exhibitsOf(this.variant.errand.rubric, this.simulation.outcome(), this.recorder);
  }

  private recordFailure(): Result {
    const result = this.resultNow();
    try {
      this.recorder.append({ type: "end", said: this.said, result });
    } catch {
      // The disk itself may be the fault. The caller still learns of it from the result.
    }
    return result;
  }

  private end(endedBy: string): void {
    this.endedBy ??= endedBy;
    this.web.close();
    this.announceOver();
  }

  private inTurn<T>(job: () => Promise<T>): Promise<T> {
    const turn = this.queue.then(job);
    this.queue = turn.then(
      () => {},
      () => {},
    );
    return turn;
  }
}
