import { setTimeout as sleep } from "node:timers/promises";
import type { Symptom } from "./endings.ts";
import { Failure } from "./failure.ts";

const FIRST_WAIT_MS = 1_000;
const LONGEST_WAIT_MS = 60_000;
/** A server that asks for longer is out of quota, and waiting would only look like a hang. */
const LONGEST_ASKED_WAIT_MS = 3_600_000;

export interface Patience {
  /** At most this many, whatever the failure. */
  readonly tries?: number;
  readonly signal?: AbortSignal;
  /** Told of the time about to be lost: the failed request, and the wait after it. */
  onDelay?(milliseconds: number): void;
}

/** Tries as often as each kind of failure is worth. The last failure is thrown. */
export async function withBackOff<T>(
  request: () => Promise<T>,
  { tries = Infinity, signal, onDelay }: Patience = {},
): Promise<T> {
  const met = new Map<string, number>();
  for (let tried = 1; ; tried++) {
    const startedAt = performance.now();
    try {
      return await request();
    } catch (error) {
      if (!(error instanceof Failure) || tried >= tries || signal?.aborted) throw error;
      const { name, outcome, tries: worth = 1 } = error.verdict;
      const times = (met.get(name) ?? 0) + 1;
      met.set(name, times);
      if (times >= worth) throw error;
      // The model's own slip needs no wait, and its time is the model's.
      if (outcome === "graded") continue;
      const wait = askedWait(error.symptom) ?? growingWait(times);
      if (wait > LONGEST_ASKED_WAIT_MS) throw error;
      onDelay?.(performance.now() - startedAt + wait);
      await sleep(wait, undefined, { signal });
    }
  }
}

/** Jitter keeps attempts that failed together from returning together. */
function growingWait(times: number): number {
  return Math.min(FIRST_WAIT_MS * 2 ** (times - 1), LONGEST_WAIT_MS) * (0.75 + Math.random() / 2);
}

/** A wait of nothing counts as none asked for, since it would spend every try at once. */
export function askedWait({ headers = {}, words }: Symptom): number | undefined {
  const { "retry-after-ms": milliseconds, "retry-after": after = "" } = headers;
  // Gemini says it in the body, and so does OpenAI within a stream.
  const [, minutes = 0, amount, unit] =
    words.match(/(?:"retryDelay": ?"|try again in )(?:(\d+)m)?([\d.]+)(ms|s)/) ?? [];
  const readings = [
    Number(milliseconds),
    Number.isNaN(Number(after)) ? Date.parse(after) - Date.now() : Number(after) * 1_000,
    Number(minutes) * 60_000 + Number(amount) * (unit === "ms" ? 1 : 1_000),
  ];
  return readings.find((wait) => wait > 0);
}
