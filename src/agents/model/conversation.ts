import type { ModelMessage, ToolResultPart } from "ai";
import { type CallResult, type Content, textOf } from "../../attempt/content.ts";
import { plainArgs } from "../../attempt/plain-args.ts";

export const DEFAULT_MAX_PICTURES = 20;
const LONGEST_TOOL_NAME = 64;
const LEFT_OUT: Content = { type: "text", text: "(A picture is left out here.)" };
const BRIDGE: ModelMessage = { role: "assistant", content: "(Waiting for the picture.)" };

export interface Exchange {
  readonly toolCallId: string;
  readonly toolName: string;
  readonly isError: boolean;
  readonly content: Content[];
}

/** What a model has been told and has said, with its older pictures left out. */
export class Conversation {
  /** Whether anything already sent has since been changed. */
  isRewritten = false;
  private readonly turns: { said: readonly ModelMessage[]; exchanges: Exchange[] }[] = [];

  constructor(
    private readonly instruction: string,
    private readonly maxPictures: number,
    private readonly hasPicturesInResults: boolean,
  ) {}

  add(said: readonly ModelMessage[], exchanges: Exchange[]): { hasDroppedPictures: boolean } {
    this.turns.push({ said: said.map(acceptable), exchanges });
    const pictures = this.turns
      .flatMap((turn) => turn.exchanges)
      .flatMap(({ content }) =>
        content.flatMap(({ type }, index) => (type === "image" ? [{ content, index }] : [])),
      );
    if (pictures.length <= this.maxPictures) return { hasDroppedPictures: false };
    // Half go at once. Dropping one a turn would spoil the provider's cache on every turn.
    const dropped = pictures.length - Math.ceil(this.maxPictures / 2);
    for (const { content, index } of pictures.slice(0, dropped)) content[index] = LEFT_OUT;
    this.isRewritten = true;
    return { hasDroppedPictures: true };
  }

  /** A template that `alternates` takes no user's message straight after a tool's. */
  messages(alternates: boolean): ModelMessage[] {
    return [
      { role: "user", content: this.instruction },
      ...this.turns.flatMap(({ said, exchanges }) => [
        ...said,
        ...this.replies(exchanges, alternates),
      ]),
    ];
  }

  private replies(exchanges: readonly Exchange[], alternates: boolean): ModelMessage[] {
    const results: ModelMessage = {
      role: "tool",
      content: exchanges.map(({ toolCallId, toolName, ...result }) => ({
        type: "tool-result",
        toolCallId,
        toolName: acceptableName(toolName),
        output: outputOf(result, this.hasPicturesInResults),
      })),
    };
    const pictures = exchanges.flatMap(({ content }) => content.filter(isPicture));
    if (this.hasPicturesInResults || pictures.length === 0) return [results];
    const content = pictures.map(({ data, mimeType }) => ({
      type: "image" as const,
      image: data,
      mediaType: mimeType,
    }));
    return [results, ...(alternates ? [BRIDGE] : []), { role: "user", content }];
  }
}

/** A provider refuses a request that repeats its own model's malformed call or broken text. */
function acceptable(message: ModelMessage): ModelMessage {
  if (message.role !== "assistant" || typeof message.content === "string") return message;
  const content = message.content.map((part) => {
    if (part.type === "tool-call")
      return {
        ...part,
        toolName: acceptableName(part.toolName),
        input: acceptableInput(part.input),
      };
    return "text" in part ? { ...part, text: part.text.toWellFormed() } : part;
  });
  return { ...message, content };
}

function acceptableName(name: string): string {
  return name.slice(0, LONGEST_TOOL_NAME).replace(/[^\w-]/g, "_") || "_";
}

function acceptableInput(input: unknown): unknown {
  try {
    return typeof input === "object" && !Array.isArray(input) ? plainArgs(input) : {};
  } catch {
    // The call's result tells the model what was wrong with it.
    return {};
  }
}

function isPicture(item: Content): item is Extract<Content, { type: "image" }> {
  return item.type === "image";
}

function outputOf(
  { content, isError }: Omit<CallResult, "done">,
  canHoldPictures: boolean,
): ToolResultPart["output"] {
  const text = textOf({ content });
  if (isError) return { type: "error-text", value: text };
  if (!content.some(isPicture)) return { type: "text", value: text };
  if (!canHoldPictures) return { type: "text", value: `${text}\n(The picture follows.)`.trim() };
  return {
    type: "content",
    value: content.map((item) =>
      isPicture(item) ? { type: "image-data", data: item.data, mediaType: item.mimeType } : item,
    ),
  };
}
