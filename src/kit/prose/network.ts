// A small bidirectional LSTM, as scripts/reader/train.py fits it.
import { readFileSync } from "node:fs";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { remembering } from "../../engine/memo.ts";
import { packagePath } from "../web/assets.ts";
import { apply, exp, matrixSchema, rowsSchema, runLstm } from "./matrices.ts";
import { keysOf } from "./sentences.ts";

const WORDS_CACHED = 3_000;

const layer = z.object({
  weights: matrixSchema,
  biases: z.array(z.number()).transform((all) => new Float32Array(all)),
});
const direction = z.object({ input: layer, recurrent: matrixSchema });
const names = z.array(z.string());

const networkSchema = z.object({
  /** Of the rows of `embeddings`. */
  keys: names.transform((keys) => new Map(keys.map((key, row) => [key, row]))),
  classes: z.array(z.tuple([z.string(), names])).transform((entries) => new Map(entries)),
  embeddings: rowsSchema,
  directions: z.array(direction),
  mix: layer,
  sets: z.record(
    z.string(),
    z.object({ subjects: names, roles: names, byWord: layer, bySentence: layer, mentions: layer }),
  ),
});

type Weights = z.infer<typeof networkSchema>;
export type PhraseSet = Weights["sets"][string];
export type Network = Weights & { readonly gates: LRUCache<string, Float32Array[]> };

/** What a word adds to the gates of each direction, which is the same wherever it stands. */
function gatesOf({ keys, classes, embeddings, directions }: Weights, word: string): Float32Array[] {
  const { width, numbers, scales } = embeddings;
  const rows = keysOf(word, classes).flatMap((key) => keys.get(key) ?? []);
  const embedding = new Float32Array(width).map((_, at) =>
    rows.reduce((sum, row) => sum + (numbers[row * width + at] ?? 0) * (scales[row] ?? 0), 0),
  );
  return directions.map(({ input }) =>
    apply(input.weights, embedding, input.biases).slice(0, input.biases.length),
  );
}

/** `name` is a file of weights/. */
export const networkNamed = remembering((name): Network => {
  const weights = networkSchema.parse(
    JSON.parse(readFileSync(packagePath("weights", `${name}.json`), "utf8")),
  );
  const gates = new LRUCache<string, Float32Array[]>({
    max: WORDS_CACHED,
    memoMethod: (word) => gatesOf(weights, word),
  });
  return { ...weights, gates };
});

/** Without a branch, which these numbers would mislead half of the time. */
const larger = (one: number, other: number): number => (one + other + Math.abs(one - other)) / 2;

/** Each word as it is understood in its place, from the words on both sides of it. */
export function encode(
  { directions, mix, gates }: Network,
  words: readonly string[],
): Float32Array[] {
  const size = directions[0]?.recurrent.width ?? 0;
  const states = new Float32Array(words.length * 2 * size);
  const inputs = words.map((word) => gates.memo(word));
  for (const [side, { recurrent }] of directions.entries()) {
    const placeAt = (step: number): number => (side === 0 ? step : words.length - 1 - step);
    runLstm(
      recurrent,
      words.map((_, step) => inputs[placeAt(step)]?.[side] as Float32Array),
      (hidden, step) => states.set(hidden, (2 * placeAt(step) + side) * size),
    );
  }
  return words.map((_, place) => {
    const state = states.subarray(2 * place * size, 2 * (place + 1) * size);
    const mixed = apply(mix.weights, state, mix.biases);
    const own = state.subarray(0, mix.biases.length);
    for (let at = 0; at < own.length; at++) own[at] = larger(0, mixed[at] as number);
    return own;
  });
}

/** The odds of each claim of a set, against the sentence's saying nothing on that subject. */
export function oddsOf(
  states: readonly Float32Array[],
  { byWord, bySentence }: PhraseSet,
): number[] {
  const odds = new Float64Array(byWord.biases.length);
  const peaks = new Float32Array(bySentence.weights.width);
  for (const state of states) {
    const scores = apply(byWord.weights, state, byWord.biases);
    for (let at = 0; at < odds.length; at++)
      odds[at] = (odds[at] as number) + exp(scores[at] as number);
    for (let at = 0; at < peaks.length; at++)
      peaks[at] = larger(peaks[at] as number, state[at] as number);
  }
  const scores = apply(bySentence.weights, peaks, bySentence.biases);
  return [...odds].map((each, at) => each * exp(scores[at] as number));
}
