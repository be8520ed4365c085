import { z } from "zod";
import { type Ending, type Symptom, type Verdict, verdictOn } from "./endings.ts";

/** A request that brought no usable reply. Its message is the server's own. */
export class Failure extends Error {
  constructor(
    readonly symptom: Symptom,
    readonly verdict: Verdict = verdictOn(symptom),
  ) {
    super(messageIn(symptom.words));
  }
}

/** The model's own doing, so the attempt is graded as it stands. */
export class ModelEnded extends Error {
  constructor(readonly ending: Required<Ending>) {
    super(ending.because);
  }
}

export function jsonLine<T>(line: string, schema: z.ZodType<T>): T | undefined {
  try {
    return schema.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}

const errorSchema = z.object({
  message: z.string(),
  code: z.unknown().optional(),
  type: z.unknown().optional(),
  /** OpenRouter's own message says only that a provider failed. */
  metadata: z.object({ raw: z.string() }).optional().catch(undefined),
});

/** The ways in which servers wrap an error. */
const bodySchema = z.union([
  z.object({ error: errorSchema }).transform(({ error }) => error),
  z.object({ response: z.object({ error: errorSchema }) }).transform((it) => it.response.error),
  z.tuple([z.object({ error: errorSchema })]).transform(([{ error }]) => error),
  errorSchema,
]);

function messageIn(words: string): string {
  const error = jsonLine(words, bodySchema);
  if (!error) return words.trim();
  const raw = error.metadata && messageIn(error.metadata.raw);
  const code = typeof error.code === "string" && `(${error.code})`;
  return [error.message, raw, code].filter(Boolean).join(" ");
}

/** An error that came with a 200, in a stream or in place of one, may hold the status it stands for. */
export function failureWithin(words: string): Failure {
  const { code, type } = jsonLine(words, bodySchema) ?? {};
  const status =
    typeof code === "number" ? code : type === "invalid_request_error" ? 400 : undefined;
  return new Failure({ status, words });
}

export async function failureOf(response: Response): Promise<Failure> {
  const { status, statusText, headers } = response;
  const words = (await response.text().catch(() => "")) || statusText;
  return new Failure({ status, words, headers: Object.fromEntries(headers) });
}

/** `fetch` says only "fetch failed", and keeps the reason in its cause. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const own = error.message || String((error as { code?: string }).code);
  return error.cause ? causeOf(error.cause) : own;
}
