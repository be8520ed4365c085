import { createReadStream } from "node:fs";
import { pipeline } from "node:stream";
import { DecodeStream } from "encoding-sniffer";
import { messageOf, UsageError } from "../../../engine/errors.ts";

/** A UTF-8 or UTF-16 file's text, piece by piece and without its byte-order mark. */
export async function* streamText(path: string): AsyncGenerator<string> {
  const decoder = new DecodeStream({ userEncoding: "utf-8" });
  try {
    yield* pipeline(createReadStream(path), decoder, () => {});
  } catch (error) {
    const isMissing = (error as NodeJS.ErrnoException).code === "ENOENT";
    throw new UsageError(
      isMissing ? `${path} is missing.` : `Cannot read ${path}: ${messageOf(error)}`,
    );
  }
}

export async function readText(path: string): Promise<string> {
  let text = "";
  for await (const piece of streamText(path)) text += piece;
  return text;
}

/** Whether it has the mark that stands for a lost character. Such a name could match nothing. */
export function isGarbled(text: string): boolean {
  return text.includes("\uFFFD");
}

export const GARBLED = "has a character that is not UTF-8; save the file again in that encoding";
