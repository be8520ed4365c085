import type { FinishReason, LanguageModel, LanguageModelUsage, ModelMessage, ToolSet } from "ai";
import { messageOf, UsageError } from "../engine/errors.ts";
import type { Model as TaskModel } from "../engine/task.ts";
import type { Tokens } from "../records/format.ts";
import type { Patience } from "./model/back-off.ts";
import { Endpoint, OVERFLOW, UNREADABLE } from "./model/endpoint.ts";
import type { Wishes } from "./model/providers.ts";

export interface ModelOptions {
  readonly baseUrl?: string;
}

export interface Question extends Patience, Wishes {
  readonly system: string;
  readonly messages: ModelMessage[];
  readonly tools?: ToolSet;
  readonly temperature?: number;
}

export interface Answer {
  readonly text: string;
  readonly calls: readonly { toolCallId: string; toolName: string; input: unknown }[];
  /** The turn as the next question must repeat it, with any reasoning and its signatures. */
  readonly turn: readonly ModelMessage[];
  readonly finishReason: FinishReason;
  readonly answeredBy: string;
  /** Missing if the server does not count them. */
  readonly tokens?: Tokens;
  /** Settings that the model does not take, and that the SDK therefore left out. */
  readonly ignored: readonly string[];
}

/** A model behind `PROVIDER/MODEL`. Making one checks the name and the key, and sends nothing. */
export class Model {
  readonly endpoint: Endpoint;
  readonly id: string;
  private loaded: Promise<LanguageModel> | undefined;

  constructor(name: string, { baseUrl }: ModelOptions = {}) {
    const [provider = "", ...rest] = name.split("/");
    this.id = rest.join("/");
    if (this.id === "") throw new UsageError(`Name a model, as in ${provider}/MODEL.`);
    this.endpoint = new Endpoint(name, provider, baseUrl);
  }

  answer(question: Question): Promise<Answer> {
    return this.endpoint.patiently(() => this.stream(question), question);
  }

  /** Streamed, because a long thought outlasts any wait for a whole response. */
  private async stream(question: Question): Promise<Answer> {
    const { streamText } = await import("ai");
    // The SDK would print its warnings on stdout. They are returned instead.
    globalThis.AI_SDK_LOG_WARNINGS = false;
    const { provider, baseUrl: baseURL, key: apiKey = "none" } = this.endpoint;
    this.loaded ??= provider.load(this.id, { baseURL, apiKey });
    const { system, messages, tools, temperature, signal } = question;
    const stream = streamText({
      model: await this.loaded,
      ...{ system, messages, tools, temperature },
      providerOptions: provider.options(question, this.id),
      abortSignal: signal,
      maxRetries: 0,
      onError: () => {},
    });
    let hasBegun = false;
    try {
      for await (const part of stream.fullStream) {
        if (part.type === "error") throw part.error;
        hasBegun ||= part.type === "start-step";
      }
      signal?.throwIfAborted();
    } catch (error) {
      throw hasBegun ? brokenStream(error) : error;
    }
    const [step] = await stream.steps;
    const hasEnding = step?.rawFinishReason !== undefined || step?.finishReason !== "other";
    if (!step || !hasEnding) throw brokenStream("The response ended early.");
    return {
      text: step.text,
      calls: step.toolCalls,
      turn: step.response.messages.filter(({ role }) => role === "assistant"),
      finishReason: step.finishReason,
      answeredBy: step.response.modelId,
      tokens: tokensIn(step.usage),
      ignored: (step.warnings ?? []).flatMap((it) => (it.type === "unsupported" ? it.feature : [])),
    };
  }
}

function tokensIn(usage: LanguageModelUsage): Tokens | undefined {
  const { inputTokens: input, outputTokens: output = 0, inputTokenDetails: details } = usage;
  if (input === undefined) return undefined;
  const { cacheReadTokens: cacheRead = 0, cacheWriteTokens: cacheWrite = 0 } = details;
  return { input, cacheRead, cacheWrite, output };
}

/** Once a response has begun, a failure is an outage, unless it says that the request was at fault. */
function brokenStream(cause: unknown): Error {
  const isData = typeof cause === "object" && !(cause instanceof Error);
  const message = isData ? JSON.stringify(cause) : messageOf(cause);
  return Object.assign(new Error(message), {
    isRetryable: !OVERFLOW.test(message) && !UNREADABLE.test(message),
    responseBody: message,
  });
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
