import { UsageError, unknownName } from "../../engine/errors.ts";
import { redactor } from "../secrets.ts";
import { type Patience, withBackOff } from "./back-off.ts";
import type { Verdict } from "./endings.ts";
import { causeOf, Failure, failureOf, ModelEnded } from "./failure.ts";
import { type Provider, providers } from "./providers.ts";

const CHECK_TIMEOUT_MS = 20_000;
/** Node gives up after five silent minutes, and a slow model would then be paid twice. */
const LONGEST_SILENCE_MS = 3_600_000;
const LONGEST_QUOTE = 500;
const UNREACHABLE = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|ENETUNREACH)$/;
/** About two minutes, in which a server that has gone away may come back. */
const RETURN_TRIES = 8;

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
   * Makes a request, with back-off. A failure that lasts is thrown as `ModelEnded`, as a plain
   * error, or as a UsageError if no later request can succeed either. None of them holds a key.
   */
  patiently<T>(request: () => Promise<T>, patience: Patience): Promise<T> {
    return withBackOff(request, patience).catch((error: unknown) => {
      throw error instanceof Failure ? this.explain(error) : error;
    });
  }

  /** `fetch`, for a server that may think for long. Anything but a success is thrown as a `Failure`. */
  async send(url: string, init: RequestInit = {}): Promise<Response> {
    const { fetch, getGlobalDispatcher } = await import("undici");
    const silence = { headersTimeout: LONGEST_SILENCE_MS, bodyTimeout: LONGEST_SILENCE_MS };
    const dispatcher = getGlobalDispatcher().compose(
      (dispatch) => (options, handler) => dispatch({ ...options, ...silence }, handler),
    );
    const { method, signal, body } = init as RequestInit & { body?: string };
    const headers = [...new Headers(init.headers)];
    const response = (await fetch(url, { method, signal, body, headers, dispatcher }).catch(
      (error: unknown) => {
        // A server that was never there is a wrong address, and not worth minutes of waiting.
        const tries = this.hasResponded ? RETURN_TRIES : 1;
        const gone: Verdict = { outcome: "fatal", name: "unreachable", tries };
        throw new Failure({ words: causeOf(error) }, isUnreachable(error) ? gone : undefined);
      },
    )) as unknown as Response;
    this.hasResponded = true;
    if (!response.ok) throw await failureOf(response);
    return response;
  }

  /** Sends a plain request with our key. */
  fetch(path: string, init: RequestInit = {}): Promise<Response> {
    const headers = new Headers(init.headers);
    for (const [name, value] of Object.entries(this.provider.headers(this.key ?? "none")))
      headers.set(name, value);
    return this.send(this.baseUrl + path, { ...init, headers });
  }

  /** Asks for something that is free and needs a good key. */
  check(): Promise<string> {
    const signal = AbortSignal.timeout(CHECK_TIMEOUT_MS);
    const ask = async (): Promise<string> => {
      try {
        await (await this.fetch(this.provider.checkPath ?? "/models", { signal })).text();
        return `${this.baseUrl} accepts ${this.key ? "the key" : "us with no key"}`;
      } catch (error) {
        const { symptom, verdict } = error as Failure;
        // A good key may have no right to the list.
        const isTelling = verdict?.name === "key" ? symptom.status !== 403 : verdict?.tries;
        if (isTelling || !(error instanceof Failure)) throw error;
        return `${this.baseUrl} is there, but would not list its models, so the key is untested`;
      }
    };
    return this.patiently(ask, { tries: 2 });
  }

  explain(failure: Failure): Error {
    const { outcome, name, advice } = failure.verdict;
    const { status } = failure.symptom;
    const said = redactor()(failure.message).slice(0, LONGEST_QUOTE).toWellFormed();
    if (outcome === "graded") return new ModelEnded({ endedBy: name, because: said });
    const at = `${this.user} at ${this.baseUrl}`;
    const [variable] = this.provider.keyVariables;
    const openings: Record<string, string> = {
      unreachable: `Cannot reach ${at}. Start it, or give its --base-url`,
      key: `${at} ${this.key ? "refused the key in" : "needs a key: set"} ${variable}`,
      model: `There is no model ${at}`,
    };
    const opening = openings[name] ?? `${at} failed${status ? ` with status ${status}` : ""}`;
    const message = [`${opening}.`, advice, `It said: ${said}`].filter(Boolean).join(" ");
    const Fault = outcome === "fatal" ? UsageError : Error;
    return Object.assign(new Fault(message), { cause: failure });
  }
}

/** The name in the table of endings for an error that `patiently` threw. */
export function faultNamedBy(error: unknown): string | undefined {
  const cause = error instanceof Error && error.cause;
  return cause instanceof Failure ? cause.verdict.name : undefined;
}

function isUnreachable(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const { code = "" } = error as NodeJS.ErrnoException;
  return UNREACHABLE.test(code) || isUnreachable(error.cause);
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
