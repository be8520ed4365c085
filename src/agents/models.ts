import type {
  AssistantModelMessage,
  LanguageModel,
  LanguageModelUsage,
  ModelMessage,
  StepResult,
  ToolSet,
} from "ai";
import { UsageError } from "../engine/errors.ts";
import type { Model as TaskModel } from "../engine/task.ts";
import { groupDigits } from "../engine/words.ts";
import type { Tokens } from "../records/format.ts";
import type { AgentOptions } from "./agent.ts";
import type { Patience } from "./model/back-off.ts";
import { Chunks } from "./model/chunks.ts";
import { type Ending, verdictOnFinish } from "./model/endings.ts";
import { Endpoint } from "./model/endpoint.ts";
import { withExtra } from "./model/extra-body.ts";
import { Failure, failureWithin } from "./model/failure.ts";
import type { Wishes } from "./model/providers.ts";

export type ModelOptions = Pick<
  AgentOptions,
  "baseUrl" | "effort" | "temperature" | "maxOutputTokens" | "extraBody" | "maxTokens" | "maxCost"
>;

export interface Question extends Patience, Omit<Wishes, "effort"> {
  readonly system: string;
  readonly messages: ModelMessage[];
  readonly tools?: ToolSet;
  /** Told of every reply that is paid for, even one that is then asked for again. */
  onUsage?(tokens: Tokens, answeredBy: string): void;
}

export interface Answer {
  readonly text: string;
  readonly reasoning: string;
  readonly calls: readonly { toolCallId: string; toolName: string; input: unknown }[];
  /** The turn as the next question must repeat it, with any reasoning and its signatures. */
  readonly turn: readonly AssistantModelMessage[];
  /** Present if the reply was refused or cut off. */
  readonly ending?: Ending;
  /** Missing if the server does not count them. */
  readonly tokens?: Tokens;
  /** Limits that the SDK set unasked. */
  readonly warnings: readonly string[];
}

const FLAGS = {
  temperature: "--temperature",
  effort: "--effort",
  maxOutputTokens: "--max-output-tokens",
} as const;

/** A model behind `PROVIDER/MODEL`. Making one checks the name and the key, and sends nothing. */
export class Model {
  readonly endpoint: Endpoint;
  readonly id: string;
  private loaded: Promise<LanguageModel> | undefined;

  constructor(
    readonly name: string,
    private readonly options: ModelOptions = {},
  ) {
    const [provider = "", ...rest] = name.split("/");
    this.id = rest.join("/");
    if (this.id === "") throw new UsageError(`Name a model, as in ${provider}/MODEL.`);
    this.endpoint = new Endpoint(name, provider, options.baseUrl);
  }

  answer(question: Question): Promise<Answer> {
    return this.endpoint.patiently(async () => {
      const chunks = new Chunks();
      const step = await this.stream(question, chunks);
      const tokens = tokensIn(step.usage);
      if (tokens) question.onUsage?.(tokens, step.response.modelId);
      const ending = endingOf(step, chunks, tokens);
      this.requireHonoured(step, tokens);
      return {
        text: step.text,
        reasoning: step.reasoningText || chunks.detailsText,
        calls: step.toolCalls,
        turn: step.response.messages
          .filter((message) => message.role === "assistant")
          .map((message) => chunks.replayable(message)),
        ...{ ending, tokens, warnings: warningsIn(step) },
      };
    }, question);
  }

  /** Streamed, because a long thought outlasts any wait for a whole response. */
  private async stream(question: Question, chunks: Chunks): Promise<StepResult<ToolSet>> {
    const { streamText } = await import("ai");
    // The SDK would print its warnings on stdout. They are returned instead.
    globalThis.AI_SDK_LOG_WARNINGS = false;
    const { provider, baseUrl: baseURL, key: apiKey = "none" } = this.endpoint;
    this.loaded ??= provider.load(this.id, { baseURL, apiKey, fetch: this.fetch });
    const { system, messages, tools, signal } = question;
    const { effort, temperature, maxOutputTokens } = this.options;
    const stream = streamText({
      model: await this.loaded,
      ...{ system, messages, tools, temperature, maxOutputTokens },
      providerOptions: provider.options({ ...question, effort }, this.id),
      abortSignal: signal,
      includeRawChunks: true,
      maxRetries: 0,
      onError: () => {},
    });
    let hasBegun = false;
    try {
      for await (const part of stream.fullStream) {
        if (part.type === "error") throw part.error;
        if (part.type === "raw") chunks.read(part.rawValue);
        hasBegun ||= part.type === "start-step";
      }
      signal?.throwIfAborted();
    } catch (error) {
      throw asFailure(error, hasBegun);
    }
    if (chunks.error) throw failureWithin(chunks.error);
    const [step] = await stream.steps;
    const hasEnding = step?.rawFinishReason !== undefined || step?.finishReason !== "other";
    if (!step || !hasEnding) throw new Failure({ words: "The response ended early." });
    return step;
  }

  private readonly fetch: typeof fetch = async (url, init = {}) => {
    const { extraBody } = this.options;
    const body = extraBody
      ? JSON.stringify(withExtra(JSON.parse(String(init.body)), extraBody))
      : init.body;
    const response = await this.endpoint.send(String(url), { ...init, body });
    if (!/\/(json|html)/.test(response.headers.get("content-type") ?? "")) return response;
    // The SDK would find no events in a plain body, and its words would be lost.
    const words = await response.text();
    if (/^data:/m.test(words)) return new Response(words);
    const failure = failureWithin(words);
    if (/"error"/.test(words)) throw failure;
    const advice = "It did not stream its reply: check --base-url.";
    throw new Failure(failure.symptom, { outcome: "fatal", name: "no-stream", advice });
  };

  /** A setting that had no effect must not be recorded as if it had. */
  private requireHonoured({ warnings = [] }: StepResult<ToolSet>, tokens?: Tokens): void {
    const { name, options } = this;
    const ignored = warnings.flatMap((it) => (it.type === "unsupported" ? it.feature : []));
    for (const [setting, flag] of Object.entries(FLAGS)) {
      const isIgnored = ignored.some((it) => it.toLowerCase().includes(setting.toLowerCase()));
      if (isIgnored && options[setting as keyof typeof FLAGS] !== undefined)
        throw new UsageError(`${name} does not take ${flag} with these settings.`);
    }
    if (!tokens && (options.maxTokens ?? options.maxCost) !== undefined)
      throw new UsageError(
        `${name} reports no tokens, so --max-tokens and --max-cost cannot hold.`,
      );
  }
}

/** Throws if the reply is worth asking for again. */
function endingOf(step: StepResult<ToolSet>, chunks: Chunks, tokens?: Tokens): Ending | undefined {
  const { finishReason, rawFinishReason } = step;
  // Gemini may block a prompt for the reason OTHER, which only the SDK's reading tells apart.
  const isRefused = chunks.hasRefusal || finishReason === "content-filter";
  const reasons = [chunks.nativeFinishReason, rawFinishReason, finishReason];
  const reason = reasons.find(verdictOnFinish);
  const verdict = verdictOnFinish(isRefused ? "refusal" : reason);
  if (!verdict) return undefined;
  const named = isRefused && verdictOnFinish(reason)?.name !== "refusal" ? "refusal" : reason;
  const counts =
    tokens && !isRefused
      ? `, after ${groupDigits(tokens.input)} tokens in and ${groupDigits(tokens.output)} out`
      : "";
  const words = `Its reply ended with ${named}${counts}. ${chunks.finishMessage ?? ""}`.trim();
  if (verdict.tries) throw new Failure({ finishReason: reason, words }, verdict);
  return { endedBy: verdict.name, because: words };
}

function tokensIn(usage: LanguageModelUsage): Tokens | undefined {
  const { inputTokens: input, outputTokens: output = 0, inputTokenDetails: details } = usage;
  if (input === undefined) return undefined;
  const { cacheReadTokens: cacheRead = 0, cacheWriteTokens: cacheWrite = 0 } = details;
  return { input, cacheRead, cacheWrite, output };
}

function warningsIn({ warnings = [] }: StepResult<ToolSet>): string[] {
  return warnings.flatMap((it) => {
    const limit = it.type === "compatibility" && it.feature === "maxOutputTokens" && it.details;
    const [, tokens] = (limit || "").match(/limited to (\d+)/) ?? [];
    return tokens
      ? `its replies are cut at ${tokens} tokens unless you give --max-output-tokens.`
      : [];
  });
}

/** The SDK hands on a stream's error as data, or wraps it. An error before any request is ours. */
function asFailure(error: unknown, hasBegun: boolean): unknown {
  if (error instanceof Failure) return error;
  if (!(error instanceof Error))
    return failureWithin(typeof error === "string" ? error : JSON.stringify(error));
  const { statusCode: status, responseBody: words } = error as Partial<{
    statusCode: number;
    responseBody: string;
  }>;
  if (words) return new Failure({ status, words });
  const failure = new Failure({ words: error.message });
  const isOnTheWire = hasBegun || status !== undefined || error.message === "terminated";
  return isOnTheWire || failure.verdict.name === "unreadable" ? failure : error;
}

/** A model for single questions with no tools. */
export function askingModel(name: string, options: ModelOptions = {}): TaskModel {
  const model = new Model(name, options);
  return {
    name,
    ask: async (system, prompt) =>
      (await model.answer({ system, messages: [{ role: "user", content: prompt }] })).text,
  };
}
