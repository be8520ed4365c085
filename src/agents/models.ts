import type { FinishReason, LanguageModel, LanguageModelUsage, ModelMessage, ToolSet } from "ai";
import { messageOf, UsageError, unknownName } from "../engine/errors.ts";
import type { Model as TaskModel } from "../engine/task.ts";
import { type Failure, isOutOfCredit, type Patience, withBackOff } from "./back-off.ts";
import { type Provider, providers } from "./providers.ts";
import { withoutSecrets } from "./secrets.ts";

export interface ModelOptions {
  readonly baseUrl?: string;
}

export interface Question extends Patience {
  readonly system: string;
  readonly messages: ModelMessage[];
  readonly tools?: ToolSet;
  readonly effort?: string;
  readonly temperature?: number;
  /** Names a conversation whose prefix the provider should cache. */
  readonly cacheKey?: string;
}

export interface Answer {
  readonly text: string;
  readonly calls: readonly { toolCallId: string; toolName: string; input: unknown }[];
  /** The turn as the next question must repeat it, with any reasoning and its signatures. */
  readonly turn: readonly ModelMessage[];
  readonly finishReason: FinishReason;
  readonly usage: LanguageModelUsage;
  /** Settings that the model does not take, and that the SDK therefore left out. */
  readonly ignored: readonly string[];
}

/** The conversation no longer fits. That is the agent's doing, not a fault. */
export class ContextOverflow extends Error {}

export const OVERFLOW =
  /prompt is too long|context.(length|window|size)|maximum (context|number of tokens)|too many tokens|request.too.large/i;

/** A model behind `PROVIDER/MODEL`. Making one checks the name and the key, and sends nothing. */
export class Model {
  readonly providerName: string;
  readonly provider: Provider;
  readonly id: string;
  readonly baseUrl: string;
  private readonly key: string | undefined;
  private loaded: Promise<LanguageModel> | undefined;

  constructor(
    readonly name: string,
    { baseUrl }: ModelOptions = {},
  ) {
    const [providerName = "", ...rest] = name.split("/");
    const provider = providers.get(providerName);
    if (!provider)
      throw new UsageError(unknownName("provider", providerName, [...providers.keys()]));
    [this.providerName, this.provider, this.id] = [providerName, provider, rest.join("/")];
    if (this.id === "") throw new UsageError(`Name a model, as in ${providerName}/MODEL.`);
    const url = baseUrl ?? provider.defaultUrl;
    if (url === undefined)
      throw new UsageError(`${name} needs --base-url, or as a voice --voice-base-url.`);
    this.baseUrl = endpoint(url, provider.path);
    this.key = provider.keyVariables.map((variable) => process.env[variable]?.trim()).find(Boolean);
    // A gateway of the user's own may want no key.
    if (!this.key && provider.needsKey && baseUrl === undefined)
      throw new UsageError(`${name} needs a key: set ${provider.keyVariables[0]}.`);
  }

  /**
   * One turn, with back-off. A UsageError means that no later question can succeed either, as with
   * a refused key. No error that this throws holds a key.
   */
  async answer(question: Question): Promise<Answer> {
    try {
      return await withBackOff(() => this.stream(question), question);
    } catch (error) {
      throw this.explained(error);
    }
  }

  /** Streamed, because a long thought outlasts any wait for a whole response. */
  private async stream(question: Question): Promise<Answer> {
    const { streamText } = await import("ai");
    // The SDK would print its warnings on stdout. They are returned instead.
    globalThis.AI_SDK_LOG_WARNINGS = false;
    this.loaded ??= this.provider.load(this.id, {
      baseURL: this.baseUrl,
      apiKey: this.key ?? "none",
    });
    const { system, messages, tools, temperature, signal } = question;
    const stream = streamText({
      model: await this.loaded,
      ...{ system, messages, tools, temperature },
      providerOptions: this.provider.options(question),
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
    if (
      !step ||
      (step.finishReason === "other" &&
        step.rawFinishReason === undefined &&
        step.usage.outputTokens === undefined)
    )
      throw brokenStream("The response ended early.");
    return {
      text: step.text,
      calls: step.toolCalls,
      turn: step.response.messages.filter(({ role }) => role === "assistant"),
      finishReason: step.finishReason,
      usage: step.usage,
      ignored: (step.warnings ?? []).flatMap((it) => (it.type === "unsupported" ? it.feature : [])),
    };
  }

  private explained(error: unknown): Error {
    const failure = error as Failure;
    const { statusCode: status, responseBody = "" } = failure;
    const said = withoutSecrets(messageOf(error)).slice(0, 500);
    const at = `${this.name} at ${this.baseUrl}`;
    if (status === 401 || status === 403 || /API_KEY_INVALID/.test(responseBody)) {
      const [variable] = this.provider.keyVariables;
      const fix = this.key ? `refused the key in ${variable}` : `needs a key: set ${variable}`;
      return new UsageError(`${at} ${fix}. It said: ${said}`);
    }
    if (status === 404) return new UsageError(`There is no model ${at}. It said: ${said}`);
    if (isOutOfCredit(failure)) return new UsageError(`${at} is out of credit. It said: ${said}`);
    if (status === 413 || (!failure.isRetryable && OVERFLOW.test(said + responseBody)))
      return new ContextOverflow(said);
    return new Error(`${at} failed${status ? ` with status ${status}` : ""}: ${said}`);
  }
}

/** Once a response has begun, a failure is an outage, unless it says that the request was at fault. */
function brokenStream(cause: unknown): Error {
  const message =
    typeof cause === "object" && !(cause instanceof Error)
      ? JSON.stringify(cause)
      : messageOf(cause);
  return Object.assign(new Error(message), { isRetryable: !OVERFLOW.test(message) });
}

/** A base URL as it is used and recorded, so it may hold no credentials. */
export function endpoint(text: string, defaultPath: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol))
    throw new UsageError("A base URL looks like http://localhost:8000/v1.");
  if (url.username || url.password || url.search)
    throw new UsageError(
      "A base URL may hold no credentials or query. Keys go in the environment.",
    );
  return url.origin + (url.pathname.replace(/\/+$/, "") || defaultPath);
}

/** A model for single questions with no tools. */
export function askingModel(spec: string, options: ModelOptions = {}): TaskModel {
  const model = new Model(spec, options);
  return {
    name: spec,
    ask: async (system, prompt) =>
      (await model.answer({ system, messages: [{ role: "user", content: prompt }] })).text,
  };
}
