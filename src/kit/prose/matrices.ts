// The reader's arithmetic. It only adds, multiplies and divides, in a fixed order, so that every
// machine gets the same digits.
import { readFileSync } from "node:fs";
import { z } from "zod";
import { assetPath } from "../web/assets.ts";

const PAGES = 96;
const FLOAT = Float32Array.BYTES_PER_ELEMENT;
/** The longest vector. Memory starts with room for an input and an output, and the matrices follow. */
const LONGEST = 1_024;

const memory = new WebAssembly.Memory({ initial: PAGES });
const floats = new Float32Array(memory.buffer);
const output = floats.subarray(LONGEST, 2 * LONGEST);
let used = 2 * LONGEST;
let multiply: ((...bytes: number[]) => void) | undefined;

/** Rows of signed bytes in base64, with a scale for each row. Parsing one loads it into memory. */
export const matrixSchema = z
  .object({ bytes: z.string(), scales: z.array(z.number()) })
  .transform(({ bytes, scales }) => {
    const numbers = new Int8Array(Buffer.from(bytes, "base64"));
    const [start, width] = [used, Math.round(numbers.length / scales.length)];
    floats.set(numbers, start);
    for (const scale of scales)
      for (const end = used + width; used < end; used++)
        floats[used] = (floats[used] as number) * scale;
    return { width, values: floats.subarray(start, used) };
  });

/** `weights` times `input`, plus `biases`. The result runs on past its end, and the next call overwrites it. */
export function apply(
  { width, values }: z.infer<typeof matrixSchema>,
  input: Float32Array,
  biases: Float32Array,
): Float32Array {
  multiply ??= new WebAssembly.Instance(
    new WebAssembly.Module(readFileSync(assetPath("multiply.wasm"))),
    { host: { memory } },
  ).exports.multiply as () => void;
  floats.set(input);
  output.set(biases);
  multiply(
    values.byteOffset,
    FLOAT * width,
    output.byteOffset,
    output.byteOffset + biases.byteLength,
  );
  return output;
}

/** Near enough to `Math.exp`, whose last digits may differ between engines. */
export function exp(power: number): number {
  const step = Math.max(-30, Math.min(30, power)) / 64;
  let value = 1 + step * (1 + step * (0.5 + step / 6));
  for (let squarings = 0; squarings < 6; squarings++) value *= value;
  return value;
}

/** From -8 to 8, in steps of 1/256. Looking it up is several times faster than working it out. */
const sigmoids = Float32Array.from({ length: 4_097 }, (_, at) => 1 / (1 + exp(8 - at / 256)));

export function sigmoid(score: number): number {
  return sigmoids[score < -8 ? 0 : score > 8 ? 4_096 : (256 * score + 2_048.5) | 0] as number;
}

export const tanh = (score: number): number => 2 * sigmoid(2 * score) - 1;
