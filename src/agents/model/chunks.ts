// What the AI SDK leaves unread in a stream's raw chunks.
import type { AssistantModelMessage, JSONValue } from "ai";
import { z } from "zod";

const text = z.string().nullish().catch(undefined);
const detailSchema = z.object({ type: z.string(), text, summary: text }).catchall(z.json());
type Detail = Record<string, JSONValue | undefined> & { type: string };

const chunkSchema = z.object({
  type: text,
  choices: z
    .array(
      z.object({
        native_finish_reason: text,
        error: z.json().optional(),
        delta: z
          .object({
            refusal: text,
            reasoning: text,
            reasoning_content: text,
            reasoning_details: z.array(detailSchema).nullish().catch(undefined),
          })
          .nullish(),
      }),
    )
    .optional(),
  candidates: z.array(z.object({ finishMessage: text })).optional(),
});

export class Chunks {
  /** The SDK overlooks a refusal that comes with a tool call. */
  hasRefusal = false;
  /** Behind OpenRouter, the reason that the model's own provider gave. */
  nativeFinishReason: string | undefined;
  finishMessage: string | undefined;
  /** An error within a choice, as JSON. */
  error: string | undefined;
  /** vLLM and Ollama read reasoning back only from the field in which they sent it. */
  private plainReasoning = "";
  private readonly details: Detail[] = [];

  read(raw: unknown): void {
    const { type, choices, candidates } = chunkSchema.safeParse(raw).data ?? {};
    const { delta, native_finish_reason: native, error } = choices?.[0] ?? {};
    this.hasRefusal ||= Boolean(delta?.refusal || type?.startsWith("response.refusal."));
    this.nativeFinishReason = native ?? this.nativeFinishReason;
    this.finishMessage = candidates?.[0]?.finishMessage ?? this.finishMessage;
    if (error) this.error = JSON.stringify(error);
    if (!delta?.reasoning_content) this.plainReasoning += delta?.reasoning ?? "";
    for (const detail of delta?.reasoning_details ?? []) this.addDetail(detail);
  }

  /** The reasoning of a server that sends it only as details. */
  get detailsText(): string {
    return this.details.map((it) => it.text ?? it.summary ?? "").join("");
  }

  /** The turn with its reasoning and signatures where a chat server looks for them. */
  replayable(turn: AssistantModelMessage): AssistantModelMessage {
    if (typeof turn.content === "string") return turn;
    const content = turn.content.map((part) => {
      const signed = part.type === "tool-call" && part.providerOptions?.compatible;
      return signed ? { ...part, providerOptions: { google: signed } } : part;
    });
    const reasoning = this.plainReasoning.toWellFormed();
    const openaiCompatible = {
      ...(reasoning && { reasoning, reasoning_content: undefined }),
      ...(this.details.length > 0 && { reasoning_details: this.details }),
    };
    return { ...turn, content, providerOptions: { ...turn.providerOptions, openaiCompatible } };
  }

  /** A block comes in pieces, and its signature holds only for the whole. */
  private addDetail(piece: Detail): void {
    const last = this.details.at(-1);
    const field = { "reasoning.text": "text", "reasoning.summary": "summary" }[piece.type];
    if (!field || last?.type !== piece.type || last.signature) return void this.details.push(piece);
    const known = Object.entries(piece).filter(
      ([, value]) => value !== null && value !== undefined,
    );
    Object.assign(last, Object.fromEntries(known), {
      [field]: `${last[field] ?? ""}${piece[field] ?? ""}`,
    });
  }
}
