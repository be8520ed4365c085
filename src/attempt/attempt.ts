import { randomUUID } from "node:crypto";
import { type Screen, screenOf } from "../engine/devices.ts";
import { Refusal, UsageError } from "../engine/errors.ts";
import { grade } from "../engine/grade.ts";
import type { LogEntry } from "../engine/log.ts";
import type { Pilot, Player } from "../engine/script.ts";
import { Simulation } from "../engine/simulation.ts";
import type { Reply } from "../engine/site.ts";
import type { ToolOutput } from "../engine/tool.ts";
import type { Variant } from "../engine/variant.ts";
import type { Surface, ToolCall } from "../interfaces/surface.ts";
import { Web, type WebRequest } from "../interfaces/web.ts";
import {
  type Identity,
  identitySchema,
  type Line,
  type LineOf,
  type Result,
  type ToolListing,
} from "../records/format.ts";
import { type AttemptRecord, recordFrom } from "../records/record.ts";
import type { Recorder } from "../records/recorder.ts";
import { type CallResult, isAllText, limitNotice, refusal, withoutPictures } from "./content.ts";
import { describeFault } from "./fault.ts";
import { Journal, type Words } from "./journal.ts";
import {
  type AttemptOptions,
  identityOf,
  maxStepsOf,
  openSurface,
  sitesOf,
  type Usage,
} from "./options.ts";
import { plainArgs } from "./plain-args.ts";
import { decodedArgs } from "./read-args.ts";
import { needsBookmarks, replay } from "./replay.ts";
import { errorMarks, marksOf } from "./result.ts";
import { type Toolbox, toolboxFor } from "./toolbox.ts";

/** A record is read as one string, which can hold about ten times this. */
const MAX_INPUT_LENGTH = 50_000_000;
const LOOKING_TOOLS = ["view_image", "read_file"];

/** One agent on one variant: a world in motion, an interface to it, and the record of both. */
export class Attempt {
  readonly web: Web;
  /** Resolves once no more can be done, whether or not the attempt has been graded. */
  readonly whenOver: Promise<void>;
  private announceOver!: () => void;
  private surface!: Surface;
  private toolbox!: Toolbox;
  private readonly journal: Journal;
  private queue: Promise<unknown> = Promise.resolve();
  private usage: Usage = {};
  private isInCall = false;
  private steps = 0;
  private inputLength = 0;
  private startedAt = performance.now();
  private endedBy: string | undefined;
  private endedBecause: string | undefined;
  private fault: { readonly thrown: unknown } | undefined;
  private result: Promise<Result> | undefined;

  private constructor(
    readonly variant: Variant,
    readonly identity: Identity,
    private readonly options: AttemptOptions,
    private readonly simulation: Simulation,
    parent?: Journal,
  ) {
    this.whenOver = new Promise((resolve) => {
      this.announceOver = resolve;
    });
    this.journal = new Journal(identity, options, simulation, parent);
    this.web = new Web(sitesOf(variant, identity), simulation, {
      onReply: (request, reply) => this.noteReply(request, reply),
      onFault: (error) => this.fail(error),
    });
  }

  static async start(variant: Variant, options: AttemptOptions = {}): Promise<Attempt> {
    return Attempt.open(variant, identityOf(variant, options), options, (attempt) =>
      attempt.journal.begin(attempt.instruction, attempt.tools),
    );
  }

  /** Carries on from a record that another thread or process left. `lines` are the recorder's. */
  static async resume(
    variant: Variant,
    recorder: Recorder,
    lines: readonly Line[],
    options: AttemptOptions,
  ): Promise<Attempt> {
    const { startedAt, result, ...record } = recordFrom(lines);
    return Attempt.open(variant, identitySchema.parse(record), options, async (attempt) => {
      const { identity, simulation, surface, toolbox, journal } = attempt;
      journal.carryOn(recorder);
      attempt.startedAt -= Date.now() - Date.parse(startedAt);
      attempt.isInCall = true;
      await replay(lines, {
        identity,
        simulation,
        surface,
        toolbox,
        onLine: (line) => attempt.noteReplayed(line),
      });
      attempt.isInCall = false;
      if (!result) return;
      attempt.result = attempt.close(result.endedBy).then(() => result);
    });
  }

  private static async open(
    variant: Variant,
    identity: Identity,
    options: AttemptOptions,
    beginRecord: (attempt: Attempt) => unknown,
  ): Promise<Attempt> {
    const { task, world, errand } = variant;
    const attempt = new Attempt(variant, identity, options, new Simulation(task, world));
    attempt.simulation.show(...(errand.told?.[identity.prompt] ?? []));
    const surface = await openSurface(identity, variant, attempt.web, attempt.simulation, options);
    await attempt.equip(surface, () => beginRecord(attempt));
    return attempt;
  }

  get instruction(): string {
    const closing = `${this.surface.briefing} When you are done, call finish.`.trim();
    return `${this.variant.errand.instructions[this.identity.prompt]}\n\n${closing}`;
  }

  get tools(): ToolListing[] {
    return this.toolbox.listings;
  }

  /** The size of the screenshots, under `screen` or `desktop`. */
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

  /** The limit that ended it, if one did. */
  get limitReached(): string | undefined {
    return this.endedBy?.match(/^max-(.+)/)?.[1];
  }

  get isOver(): boolean {
    return this.endedBy !== undefined;
  }

  /** Calls run one at a time, in the order made. This never throws. */
  call(tool: string, args?: unknown, callId?: string): Promise<CallResult> {
    return this.inTurn(async () => {
      if (this.isOver) return refusal("This attempt is over.", true);
      this.isInCall = true;
      const result = await this.step(tool, args, callId).catch((error: unknown) =>
        this.fail(error),
      );
      this.isInCall = false;
      // A desktop is too big to keep until someone asks for the grade.
      if (this.isOver && this.identity.interface === "desktop") await this.surface.close();
      if (result && this.fault === undefined) return result;
      if (this.endedBy === "dropped") return refusal("This attempt is over.", true);
      return refusal(
        "The environment failed, through no fault of yours. This attempt is over.",
        true,
      );
    });
  }

  /** Notes the agent's own words, which are recorded with its next call and never graded. */
  hear(words: string, kind: keyof Words = "said"): void {
    this.journal.hear(words, kind);
  }

  /** Notes what lies behind the ending that the agent is about to report. */
  explainEnding(because: string | undefined): void {
    if (!this.isOver) this.endedBecause = because;
  }

  fork(id: string = randomUUID()): Promise<Attempt> {
    return this.inTurn(async () => {
      if (this.isOver) throw new UsageError("An attempt that is over cannot fork.", "cannot_fork");
      const { variant, options, journal, steps, inputLength, startedAt } = this;
      const identity = { ...this.identity, id };
      const fork = new Attempt(variant, identity, options, this.simulation.fork(), journal);
      Object.assign(fork, { steps, inputLength, startedAt, isInCall: true });
      await fork.equip(await this.surface.fork(fork.web), () =>
        fork.journal.beginAsForkOf(journal),
      );
      fork.isInCall = false;
      return fork;
    });
  }

  /** Ends the attempt as it stands. Asking again gives the same result. */
  grade(endedBy = "stopped", usage: Usage = {}): Promise<Result> {
    this.result ??= this.inTurn(async () => {
      this.usage = usage;
      await this.close(endedBy);
      await this.journal.settled();
      try {
        const { rubric } = this.variant.errand;
        const result = {
          ...this.resultNow(),
          ...(!this.fault && (await this.journal.exhibits(rubric))),
        };
        this.journal.end(result, rubric, this.steps);
        return result;
      } catch (error) {
        this.fail(error);
        const result = this.resultNow();
        this.journal.endInFailure(result);
        return result;
      }
    });
    return this.result.finally(() => this.journal.writeFailure());
  }

  /** Ends the attempt with no grade, gives up any pictures still to be drawn, and deletes its record. */
  drop(): Promise<void> {
    this.end("dropped");
    return this.inTurn(async () => {
      await this.close("dropped");
      await this.journal.discard();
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
    return this.journal.record();
  }

  pilot(call: Player["call"]): Pilot {
    return this.surface.pilot(call);
  }

  private async equip(surface: Surface, beginRecord: () => unknown): Promise<void> {
    const { variant, identity, simulation } = this;
    this.surface = surface;
    try {
      this.toolbox = toolboxFor(variant, identity, surface, simulation, () => this.end("finish"));
      await beginRecord();
    } catch (error) {
      await surface.close();
      throw error;
    }
  }

  private async step(tool: string, given: unknown, callId?: string): Promise<CallResult> {
    const { journal } = this;
    const words = journal.takeWords();
    let args: unknown = null;
    let output: ToolOutput;
    let isError = false;
    try {
      args = plainArgs(given);
      args = decodedArgs(args);
      output = await this.run({ tool, args });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      [output, isError] = [error.message, true];
    }
    const { content, stored } = await journal.present(output, this.web.closed);
    const keepsBookmark = this.options.isResumable && needsBookmarks(this.identity) && !this.isOver;
    const bookmark = keepsBookmark
      ? await this.surface.bookmark?.().catch(() => undefined)
      : undefined;
    const log = journal.noteCall(this.steps + 1, {
      ...words,
      tool,
      args,
      content: stored,
      isError,
      callId,
      bookmark,
    });
    const limit = this.countStep(args, log);
    if (limit) content.push(limitNotice(limit));
    return { content, isError, done: this.isOver };
  }

  private async run(call: ToolCall): Promise<ToolOutput> {
    const { toolbox, simulation, options } = this;
    if (!options.textOnly) return toolbox.run(call);
    const run = (): Promise<ToolOutput> => toolbox.run(call);
    // The facts in a picture that the agent never got must not count as seen.
    const isLook = LOOKING_TOOLS.includes(call.tool);
    return withoutPictures(await (isLook ? simulation.showingOnlyIf(isAllText, run) : run()));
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

  private noteReplayed(line: LineOf<"step" | "log">): void {
    if (line.log.some(({ type }) => type === "answer")) this.end("finish");
    if (line.type === "step") this.countStep(line.args, line.log);
    this.journal.noteReplayed(this.steps);
  }

  /** Under `url`, no tool call stands for a page, so each page that a browser loads is a step. */
  private noteReply(request: WebRequest, reply: Reply): void {
    const { journal, steps } = this;
    const isByUrl = this.identity.interface === "url";
    this.options.tap?.onReply?.(reply, this.web, request);
    journal.noteSent(steps, request.url, reply, isByUrl && !this.isOver);
    if (isByUrl && (reply.kind === "page" || reply.kind === "redirect"))
      this.countStep(request.url.href, journal.noteBrowsing(steps + 1, request));
    else if (!this.isInCall) journal.flush(steps);
  }

  private resultNow(): Result {
    const { identity, fault, steps } = this;
    const marks =
      fault === undefined
        ? marksOf(grade(this.variant.errand.rubric, this.simulation.outcome()))
        : errorMarks(describeFault(fault.thrown));
    const { delayMs = 0, ...spent } = this.usage;
    const seconds = Math.max(Math.round(performance.now() - this.startedAt - delayMs), 0) / 1_000;
    const { family } = this.variant.errand;
    return {
      ...identity,
      ...(family && { family }),
      endedBy: fault === undefined ? (this.endedBy ?? "stopped") : "error",
      steps,
      seconds,
      ...spent,
      ...marks,
      ...(this.endedBecause && { endedBecause: this.endedBecause }),
    };
  }

  private async close(endedBy: string): Promise<void> {
    this.end(endedBy);
    await this.surface.close();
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
