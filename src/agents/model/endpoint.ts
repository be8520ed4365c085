import { messageOf, UsageError, unknownName } from "../../engine/errors.ts";
import { redactor } from "../secrets.ts";
import { type Failure, isOutOfCredit, type Patience, withBackOff } from "./back-off.ts";
import { type Provider, providers } from "./providers.ts";

const CHECK_TIMEOUT_MS = 20_000;

/** The conversation no longer fits. That is the agent's doing, not a fault. */
export class ContextOverflow extends Error {}

export const OVERFLOW =
  /prompt is too long|context.(length|window|size)|maximum (context|number of tokens)|too many tokens|request.too.large/i;

/** The model wrote JSON that the SDK will not parse. That too is the agent's doing. */
export class UnreadableReply extends Error {}

export const UNREADABLE = /maximum call stack size|forbidden prototype property/i;

/** A provider's server and our key to it. Making one checks the key is set, and sends nothing. */
export class Endpoint {
  readonly provider: Provider;
  readonly baseUrl: string;
  readonly key: string | undefined;
  private hasResponded = false;

  /** `user` names the agent or model in messages. */
  constructor(
    private readonly user: string,
    providerName: string,
    baseUrl?: string,
  ) {
    const provider = providers.get(providerName);
    if (!provider)
      throw new UsageError(unknownName("provider", providerName, [...providers.keys()]));
    const url = baseUrl ?? provider.defaultUrl;
    if (url === undefined)
      throw new UsageError(`${user} needs --base-url, or as a voice --voice-base-url.`);
    this.provider = provider;
    this.baseUrl = baseUrlIn(url, provider.path);
    this.key = provider.keyVariables.map((variable) => process.env[variable]?.trim()).find(Boolean);
    // A gateway of the user's own may want no key.
    if (!this.key && provider.needsKey && baseUrl === undefined)
      throw new UsageError(`${user} needs a key: set ${provider.keyVariables[0]}.`);
  }

  /**
   * Makes a request, with back-off. A UsageError means that no later request can succeed either,
   * as with a refused key. No error that this throws holds a key.
   */
  async patiently<T>(request: () => Promise<T>, patience: Patience): Promise<T> {
    const noted = async (): Promise<T> => {
      try {
        const response = await request();
        this.hasResponded = true;
        return response;
      } catch (error) {
        this.hasResponded ||= !isUnreachable(error);
        // A server that was never there is a wrong address, and not worth minutes of waiting.
        if (this.hasResponded) throw error;
        throw new UsageError(`Cannot reach ${this.user} at ${this.baseUrl}: ${causeOf(error)}`);
      }
    };
    try {
      return await withBackOff(noted, patience);
    } catch (error) {
      throw error instanceof UsageError ? error : this.explain(error as Failure);
    }
  }

  /** A plain request with our key. A 429, a 5xx or a broken connection is thrown as a `Failure`. */
  async fetch(path: string, init: RequestInit = {}): Promise<Response> {
    const headers = new Headers(init.headers);
    for (const [name, value] of Object.entries(this.provider.headers(this.key ?? "none")))
      headers.set(name, value);
    const response = await fetch(this.baseUrl + path, { ...init, headers }).catch(
      (cause: unknown) => {
        throw Object.assign(new Error(causeOf(cause), { cause }), { isRetryable: true });
      },
    );
    if (response.status === 429 || response.status >= 500) throw await failureOf(response);
    return response;
  }

  /** Asks for the list of models, which is free and needs a good key. */
  async check(): Promise<string> {
    const signal = AbortSignal.timeout(CHECK_TIMEOUT_MS);
    const response = await this.patiently(() => this.fetch("/models", { signal }), { tries: 2 });
    const failure = await failureOf(response);
    if (response.ok) return `${this.baseUrl} accepts ${this.key ? "the key" : "us with no key"}`;
    if (response.status !== 403 && isKeyRefused(failure)) throw this.explain(failure);
    return `${this.baseUrl} is there, but would not list its models, so the key is untested`;
  }

  explain(failure: Failure): Error {
    const { statusCode: status, responseBody = "" } = failure;
    const said = redactor()(messageOf(failure)).slice(0, 500);
    const at = `${this.user} at ${this.baseUrl}`;
    if (status === undefined && UNREADABLE.test(messageOf(failure)))
      return new UnreadableReply(said);
    if (isKeyRefused(failure)) {
      const [variable] = this.provider.keyVariables;
      const fix = this.key ? `refused the key in ${variable}` : `needs a key: set ${variable}`;
      return new UsageError(`${at} ${fix}. It said: ${said}`);
    }
    if (status === 404 || /model_not_found/.test(responseBody))
      return new UsageError(`There is no model ${at}. It said: ${said}`);
    if (isOutOfCredit(failure)) return new UsageError(`${at} is out of credit. It said: ${said}`);
    if (status === 413 || (!failure.isRetryable && OVERFLOW.test(said + responseBody)))
      return new ContextOverflow(said);
    return new Error(`${at} failed${status ? ` with status ${status}` : ""}: ${said}`);
  }
}

export async function failureOf(response: Response): Promise<Failure> {
  const responseBody = await response.text().catch(() => "");
  return Object.assign(new Error(responseBody), {
    statusCode: response.status,
    isRetryable: response.status === 429 || response.status >= 500,
    responseHeaders: Object.fromEntries(response.headers),
    responseBody,
  });
}

function isKeyRefused({ statusCode, responseBody = "" }: Failure): boolean {
  return statusCode === 401 || statusCode === 403 || /API_KEY_INVALID/.test(responseBody);
}

function isUnreachable(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const { code = "" } = error as NodeJS.ErrnoException;
  return (
    /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|ENETUNREACH)$/.test(code) || isUnreachable(error.cause)
  );
}

/** `fetch` says only "fetch failed", and keeps the reason in its cause. */
function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  return error.cause
    ? causeOf(error.cause)
    : error.message || String((error as { code?: string }).code);
}

/** A base URL as it is used and recorded, so it may hold no credentials. */
export function baseUrlIn(text: string, defaultPath = ""): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol))
    throw new UsageError("A base URL looks like http://localhost:8000/v1.");
  if (url.username || url.password || url.search)
    throw new UsageError(
      "A base URL may hold no credentials or query. Keys go in the environment.",
    );
  return url.origin + (url.pathname.replace(/\/+$/, "") || defaultPath);
}
