import { createReadStream } from "node:fs";
import { messageOf, UsageError } from "../../../engine/errors.ts";

function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  return first === 0xfe && second === 0xff ? "utf-16be" : "utf-8";
}

/** A file's text, piece by piece and without its byte-order mark. */
export async function* streamText(path: string): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  try {
    for await (const bytes of createReadStream(path) as AsyncIterable<Buffer>) {
      decoder ??= new TextDecoder(encodingOf(bytes), { fatal: true });
      yield decoder.decode(bytes, { stream: true });
    }
    decoder?.decode();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "ENOENT") throw new UsageError(`${path} is missing.`);
    if (code === "ERR_ENCODING_INVALID_ENCODED_DATA") {
      throw new UsageError(`${path} is not UTF-8. Save it again in that encoding.`);
    }
    throw new UsageError(`Cannot read ${path}: ${messageOf(error)}`);
  }
}

export async function readText(path: string): Promise<string> {
  let text = "";
  for await (const piece of streamText(path)) text += piece;
  return text;
}
