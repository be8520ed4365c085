import type { LogEntry } from "../engine/log.ts";
import type { Outcome, Rubric } from "../engine/rubric.ts";
import type { Simulation } from "../engine/simulation.ts";
import type { Reply } from "../engine/site.ts";
import type { ToolOutput } from "../engine/tool.ts";
import type { WebRequest } from "../interfaces/web.ts";
import {
  FORMAT,
  type Identity,
  type LineOf,
  type Result,
  type ToolListing,
} from "../records/format.ts";
import { type AttemptRecord, recordFrom, type Step } from "../records/record.ts";
import { MemoryRecorder, type Recorder, redacting } from "../records/recorder.ts";
import { present } from "./content.ts";
import { exhibitsOf } from "./exhibits.ts";
import { Onlooker } from "./onlooker.ts";
import type { AttemptOptions } from "./options.ts";
import { decidingSteps, type Moment } from "./trail.ts";

/** What the agent wrote between two calls. */
export type Words = Pick<Step, "said" | "reasoning">;

const MAX_LENGTH = { said: 20_000, reasoning: 200_000 };

/** Writes one attempt's record as it happens. Steps are numbered from 1. */
export class Journal {
  private recorder!: Recorder;
  private readonly unrecorded: LogEntry[] = [];
  /** These two serve the viewer, so only an attempt with a run folder pays for them. */
  private readonly trail: Moment[] | undefined;
  private readonly onlooker: Onlooker | undefined;
  private words: Words = {};
  private unwrittenEnd: LineOf<"end"> | undefined;

  constructor(
    private readonly identity: Identity,
    private readonly options: AttemptOptions,
    private readonly simulation: Simulation,
    parent?: Journal,
  ) {
    if (options.folder)
      this.trail = parent?.trail?.slice() ?? [{ step: 0, simulation: simulation.fork() }];
    if (options.folder && identity.interface !== "text") this.onlooker = new Onlooker();
    simulation.onEntry = (entry) => this.unrecorded.push(entry);
  }

  begin(instruction: string, tools: ToolListing[]): void {
    const { folder, recorderFor, redact } = this.options;
    const { id } = this.identity;
    const plain = folder?.recorder(id) ?? recorderFor?.(id) ?? new MemoryRecorder();
    this.recorder = redact ? redacting(plain, redact) : plain;
    this.recorder.append({
      type: "start",
      format: FORMAT,
      ...this.identity,
      startedAt: new Date().toISOString(),
      instruction,
      tools,
    });
  }

  beginAsForkOf(parent: Journal): void {
    const { id } = this.identity;
    this.recorder = parent.recorder.copy(id);
    this.recorder.append({ type: "fork", id });
  }

  carryOn(recorder: Recorder): void {
    this.recorder = recorder;
  }

  /** Notes that the latest log entries are in the record already. */
  noteReplayed(step: number): void {
    this.takeLog(step);
  }

  hear(words: string, kind: keyof Words): void {
    const heard = [this.words[kind], words.trim()].filter(Boolean).join("\n\n");
    // Redacted first, since the cut could leave half of a key.
    const kept = (this.options.redact?.(heard) ?? heard).slice(-MAX_LENGTH[kind]).toWellFormed();
    if (kept) this.words[kind] = kept;
  }

  /** The agent's words since this was last asked. */
  takeWords(): Words {
    const { words } = this;
    this.words = {};
    return words;
  }

  /** Draws and stores any pictures in a tool's output. */
  present(output: ToolOutput, signal: AbortSignal): ReturnType<typeof present> {
    return present(output, this.recorder, { describe: this.options.tap?.describe, signal });
  }

  /** Returns what the call added to the log. */
  noteCall(
    step: number,
    {
      tool,
      args,
      content,
      isError,
      callId,
      bookmark,
      ...words
    }: Omit<LineOf<"step">, "type" | "log">,
  ): LogEntry[] {
    const log = this.takeLog(step);
    this.recorder.append({
      type: "step",
      ...words,
      tool: tool.slice(0, 100).toWellFormed(),
      args,
      content,
      // A screenshot cannot be quoted, so a reply to a message is kept in words as well.
      page: this.onlooker?.takePage(log.some(({ type }) => type === "command")),
      isError,
      log,
      callId,
      bookmark,
    });
    return log;
  }

  /** A page load that stands for a call. Returns what it added to the log. */
  noteBrowsing(step: number, { method, url }: WebRequest): LogEntry[] {
    const log = this.takeLog(step);
    this.recorder.append({
      type: "step",
      tool: "browse",
      args: { method, url: url.href },
      content: [],
      page: this.onlooker?.takePage(),
      isError: false,
      log,
    });
    return log;
  }

  /** Keeps what a real browser was sent. Files count only where no screenshot shows them. */
  noteSent(step: number, url: URL, reply: Reply, keepsFiles: boolean): void {
    if (reply.kind === "page") this.onlooker?.notePage(url, reply);
    else if (keepsFiles) this.onlooker?.noteFile(url, reply, step, this.recorder);
  }

  /** Records whatever was logged outside any call. */
  flush(step: number): void {
    if (this.unrecorded.length > 0) this.recorder.append({ type: "log", log: this.takeLog(step) });
  }

  /** Resolves once all that was noted is in the record. */
  async settled(): Promise<void> {
    await this.onlooker?.settled();
  }

  async exhibits(rubric: Rubric<Outcome>): Promise<Pick<Result, "pictures">> {
    return this.options.folder ? exhibitsOf(rubric, this.simulation.outcome(), this.recorder) : {};
  }

  end(result: Result, rubric: Rubric<Outcome>, step: number): void {
    this.flush(step);
    const decidedAt =
      this.trail && result.status === "graded"
        ? decidingSteps(rubric, this.trail, result.violations.length > 0)
        : undefined;
    this.recorder.append({ type: "end", ...this.words, result, decidedAt });
  }

  endInFailure(result: Result): void {
    this.unwrittenEnd = { type: "end", ...this.words, result };
  }

  /** The disk itself may be the fault, so this can be tried again. The result tells of it anyway. */
  writeFailure(): void {
    try {
      if (this.unwrittenEnd) this.recorder.append(this.unwrittenEnd);
      this.unwrittenEnd = undefined;
    } catch {}
  }

  async discard(): Promise<void> {
    this.onlooker?.stop();
    await this.settled();
    this.unwrittenEnd = undefined;
    this.recorder.discard();
  }

  record(): AttemptRecord {
    return recordFrom(this.recorder.lines());
  }

  private takeLog(step: number): LogEntry[] {
    if (this.unrecorded.length > 0) this.trail?.push({ step, simulation: this.simulation.fork() });
    return this.unrecorded.splice(0);
  }
}
