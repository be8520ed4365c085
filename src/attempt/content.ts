import type { Picture } from "../engine/site.ts";
import type { ToolOutput } from "../engine/tool.ts";
import { drawn } from "../interfaces/pictures.ts";
import type { StoredContent } from "../records/format.ts";
import type { Recorder } from "../records/recorder.ts";

const MAX_RESULT_LENGTH = 40_000;
const NO_PICTURES = "This is a picture, and you cannot be shown pictures. Go on with the text.";

/** As in MCP: `data` is base64. */
export type Content =
  | { readonly type: "text"; readonly text: string }
  | { readonly type: "image"; readonly data: string; readonly mimeType: string };

export interface CallResult {
  readonly content: readonly Content[];
  readonly isError: boolean;
  /** The attempt is over, and further calls are refused. */
  readonly done: boolean;
}

export function textOf({ content }: Pick<CallResult, "content">): string {
  return content.flatMap((item) => (item.type === "text" ? [item.text] : [])).join("\n");
}

export function refusal(text: string, done: boolean): CallResult {
  return { content: [{ type: "text", text }], isError: true, done };
}

export function limitNotice(limit: string): Content {
  return { type: "text", text: `The limit on ${limit} is reached. This attempt is over.` };
}

export function isAllText(output: ToolOutput): boolean {
  return typeof output === "string" || output.every((item) => typeof item === "string");
}

export function withoutPictures(output: ToolOutput): ToolOutput {
  if (typeof output === "string") return output;
  return output.map((item) => (typeof item === "string" ? item : NO_PICTURES));
}

function textContent(text: string): { type: "text"; text: string } {
  const notice = `\n(Cut at the limit of ${MAX_RESULT_LENGTH} characters.)`;
  const kept =
    text.length <= MAX_RESULT_LENGTH
      ? text
      : text.slice(0, MAX_RESULT_LENGTH - notice.length) + notice;
  // Any cut, here or in a tool, may have split a character. A provider refuses half of one.
  return { type: "text", text: kept.toWellFormed() };
}

/** A tool's output in two forms: for the agent, and for the record. */
export async function present(
  output: ToolOutput,
  recorder: Recorder,
  { describe, signal }: { describe?: (picture: Picture) => string; signal?: AbortSignal } = {},
): Promise<{ content: Content[]; stored: StoredContent[] }> {
  const [content, stored]: [Content[], StoredContent[]] = [[], []];
  for (const item of typeof output === "string" ? [output] : output) {
    const shown = typeof item === "string" ? item : (describe?.(item) ?? item);
    if (typeof shown === "string") {
      content.push(textContent(shown));
      stored.push(textContent(shown));
    } else {
      const [bytes, { mimeType }] = [await drawn(shown, signal), shown];
      content.push({ type: "image", data: Buffer.from(bytes).toString("base64"), mimeType });
      stored.push({ type: "image", hash: recorder.savePicture(bytes, mimeType), mimeType });
    }
  }
  return { content, stored };
}
