// The reader's arithmetic. It only adds, multiplies and divides, in a fixed order, so that every
// machine gets the same digits.
import { readFileSync } from "node:fs";
import { z } from "zod";
import { assetPath } from "../web/assets.ts";

const PAGES = 48;
const LONGEST_VECTOR = 1_024;
/** These two are fixed in kernel.wat. */
const [ROWS_AT_ONCE, PARTS_OF_ONE] = [8, 1_024];

const memory = new WebAssembly.Memory({ initial: PAGES });
/** The kernel keeps its rounded input at the start. */
let used = LONGEST_VECTOR * Int16Array.BYTES_PER_ELEMENT;

function allot<View extends ArrayBufferView>(
  Type: new (buffer: ArrayBuffer, start: number, length: number) => View,
  length: number,
): View {
  const view = new Type(memory.buffer, used, length);
  used += view.byteLength;
  return view;
}

const vector = (): Float32Array => allot(Float32Array, LONGEST_VECTOR);
const [inputs, outputs, cell] = [vector(), vector(), vector()];

type Kernel = Record<"multiply" | "step", (...bytes: number[]) => void>;
let instance: WebAssembly.Instance | undefined;

function kernel(): Kernel {
  instance ??= new WebAssembly.Instance(
    new WebAssembly.Module(readFileSync(assetPath("kernel.wasm"))),
    { host: { memory } },
  );
  return instance.exports as Kernel;
}

/** Rows of signed bytes in base64, with a scale for each row. */
export const rowsSchema = z
  .object({ bytes: z.string(), scales: z.array(z.number()) })
  .transform(({ bytes, scales }) => {
    const numbers = new Int8Array(Buffer.from(bytes, "base64"));
    return { numbers, scales, width: numbers.length / scales.length };
  });

/** Parsing one lays it out in memory, in the order in which the kernel reads it. */
export const matrixSchema = rowsSchema.transform(({ numbers, scales, width }) => {
  const start = used;
  for (let first = 0; first < scales.length; first += ROWS_AT_ONCE) {
    const block = allot(Int16Array, ROWS_AT_ONCE * width);
    for (let at = 0; at < block.length; at++) {
      const [pair, row] = [Math.floor(at / 2 / ROWS_AT_ONCE), first + ((at >> 1) % ROWS_AT_ONCE)];
      block[at] = numbers[row * width + 2 * pair + (at % 2)] ?? 0;
    }
    const own = scales.slice(first, first + ROWS_AT_ONCE);
    allot(Float32Array, ROWS_AT_ONCE).set(own.map((scale) => scale / PARTS_OF_ONE));
  }
  return { start, width };
});

type Matrix = z.infer<typeof matrixSchema>;

function multiply({ start, width }: Matrix, biases: Float32Array): void {
  outputs.set(biases);
  const [length, output] = [width * inputs.BYTES_PER_ELEMENT, outputs.byteOffset];
  kernel().multiply(start, inputs.byteOffset, length, output, output + biases.byteLength);
}

/** `weights` times `input`, plus `biases`. The result runs on past its end, and the next call overwrites it. */
export function apply(weights: Matrix, input: Float32Array, biases: Float32Array): Float32Array {
  inputs.set(input);
  multiply(weights, biases);
  return outputs;
}

/** Runs an LSTM over what each word adds to its gates. A state is overwritten by the next. */
export function runLstm(
  recurrent: Matrix,
  gates: readonly Float32Array[],
  onState: (hidden: Float32Array, step: number) => void,
): void {
  const hidden = inputs.subarray(0, recurrent.width).fill(0);
  cell.fill(0);
  for (const [step, added] of gates.entries()) {
    multiply(recurrent, added);
    kernel().step(outputs.byteOffset, cell.byteOffset, hidden.byteOffset, hidden.byteLength);
    onState(hidden, step);
  }
}

/** Near enough to `Math.exp`, whose last digits may differ between engines. */
export function exp(power: number): number {
  const step = Math.max(-30, Math.min(30, power)) / 64;
  let value = 1 + step * (1 + step * (0.5 + step / 6));
  for (let squarings = 0; squarings < 6; squarings++) value *= value;
  return value;
}

export const sigmoid = (score: number): number => 1 / (1 + exp(-score));
