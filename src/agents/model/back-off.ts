import { setTimeout as sleep } from "node:timers/promises";

const FIRST_WAIT_MS = 1_000;
const LONGEST_WAIT_MS = 60_000;
/** A server that asks for longer is out of quota, and waiting would only look like a hang. */
const LONGEST_ASKED_WAIT_MS = 3_600_000;
const DEFAULT_TRIES = 12;

/** What the AI SDK's errors may carry. One sent within a stream has no status. */
export interface Failure {
  readonly statusCode?: number;
  readonly isRetryable?: boolean;
  readonly responseHeaders?: Readonly<Record<string, string>>;
  readonly responseBody?: string;
  readonly message?: string;
}

export interface Patience {
  readonly tries?: number;
  readonly signal?: AbortSignal;
  /** Told of the time about to be lost: the failed request, and the wait after it. */
  onDelay?(milliseconds: number): void;
}

/** Tries again after a 429, a 5xx or a broken connection. The last failure is thrown. */
export async function withBackOff<T>(
  request: () => Promise<T>,
  { tries = DEFAULT_TRIES, signal, onDelay }: Patience = {},
): Promise<T> {
  for (let tried = 1; ; tried++) {
    const startedAt = performance.now();
    try {
      return await request();
    } catch (error) {
      const wait = waitAfter(error as Failure, tried);
      if (wait === undefined || tried >= tries || signal?.aborted) throw error;
      onDelay?.(performance.now() - startedAt + wait);
      await sleep(wait, undefined, { signal });
    }
  }
}

export function isOutOfCredit({ responseBody = "" }: Failure): boolean {
  return /insufficient_quota|credit balance/i.test(responseBody);
}

function waitAfter(failure: Failure, tried: number): number | undefined {
  if (!failure.isRetryable || isOutOfCredit(failure)) return undefined;
  const asked = askedWait(failure.responseHeaders ?? {});
  if (asked !== undefined) return asked > LONGEST_ASKED_WAIT_MS ? undefined : asked;
  // Jitter keeps attempts that failed together from returning together.
  return Math.min(FIRST_WAIT_MS * 2 ** (tried - 1), LONGEST_WAIT_MS) * (0.75 + Math.random() / 2);
}

/** Retry-After holds seconds or a date. */
export function askedWait(headers: Readonly<Record<string, string>>): number | undefined {
  const { "retry-after-ms": milliseconds, "retry-after": after = "" } = headers;
  const readings = [
    Number(milliseconds),
    after === "" ? Number.NaN : Number(after) * 1_000,
    Date.parse(after) - Date.now(),
  ];
  const wait = readings.find(Number.isFinite);
  return wait === undefined ? undefined : Math.max(wait, 0);
}
