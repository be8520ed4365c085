import { Refusal } from "../engine/errors.ts";

const MAX_ARGS_LENGTH = 1_000_000;
/** Far below the depth at which any reader or writer of a record would run out of stack. */
const MAX_ARGS_DEPTH = 64;

/** A copy of a call's arguments as plain JSON, which is all that a record can hold. */
export function plainArgs(args: unknown): unknown {
  if (isDeeperThan(MAX_ARGS_DEPTH, args)) {
    throw new Refusal(
      `The arguments must be plain JSON, nested no deeper than the limit of ${MAX_ARGS_DEPTH} levels.`,
    );
  }
  // JSON would write it as null, which reads as an argument left out.
  if (hasEndlessNumber(args)) throw new Refusal("Every number in the arguments must be finite.");
  let json: string;
  try {
    json = JSON.stringify(args ?? {}) ?? "{}";
  } catch {
    throw new Refusal("The arguments must be plain JSON.");
  }
  if (json.length > MAX_ARGS_LENGTH) {
    throw new Refusal(`The arguments are over the limit of ${MAX_ARGS_LENGTH} characters.`);
  }
  return JSON.parse(withWholeCharacters(json));
}

function isDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => isDeeperThan(levels - 1, inner));
}

function hasEndlessNumber(value: unknown): boolean {
  if (typeof value === "number") return !Number.isFinite(value);
  return typeof value === "object" && value !== null && Object.values(value).some(hasEndlessNumber);
}

/**
 * `toWellFormed` for every key and string at once. `JSON.stringify` escapes a surrogate only if it
 * is alone, and a provider refuses a request that holds one.
 */
function withWholeCharacters(json: string): string {
  return json.replace(/\\(?:\\|ud[89a-f]\w\w)/g, (found) => (found === "\\\\" ? found : "\uFFFD"));
}
