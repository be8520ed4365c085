// A record as a conversation in OpenAI's chat format, for supervised tuning.
import { existsSync, readFileSync } from "node:fs";
import { UsageError } from "../engine/errors.ts";
import type { StoredContent } from "../records/format.ts";
import type { AttemptRecord, Step } from "../records/record.ts";
import type { RunFolder } from "../records/run-folder.ts";

export interface ChatOptions {
  readonly minReward: number;
  /** Hugging Face's chat templates want a call's arguments as an object, and OpenAI's API as text. */
  readonly arguments: "object" | "text";
}

/** Why an attempt would teach nothing, or the wrong thing. */
export function whyLeftOut(record: AttemptRecord, { minReward }: ChatOptions): string | undefined {
  const reward = rewardOf(record);
  if (reward === undefined) return "with no grade";
  if (reward < minReward) return `with a reward under ${minReward}`;
  if (record.interface === "url") return "played in the agent's own browser";
  if (record.steps.length === 0 && !record.lastWords) return "in which the agent did nothing";
  return undefined;
}

export function chatLine(record: AttemptRecord, folder: RunFolder, options: ChatOptions): string {
  const { task, seed, settings, instruction, lastWords, lastReasoning } = record;

  const pictureOf = ({ hash, mimeType }: StoredContent & { type: "image" }): object => {
    const path = folder.picturePath(hash, mimeType);
    if (!existsSync(path))
      throw new UsageError(`${record.id} names a picture that the run lacks: ${path}`);
    const url = `data:${mimeType};base64,${readFileSync(path, "base64")}`;
    return { type: "image_url", image_url: { url } };
  };
  const exchangeOf = (
    { said = "", reasoning, tool, args, content }: Step,
    at: number,
  ): object[] => {
    const id = `call_${at + 1}`;
    const given = asObject(args ?? {});
    const call = {
      name: tool,
      arguments: options.arguments === "text" ? JSON.stringify(given) : given,
    };
    const text = content.flatMap((item) => (item.type === "text" ? item.text : [])).join("\n");
    const pictures = content.flatMap((item) => (item.type === "image" ? pictureOf(item) : []));
    return [
      {
        role: "assistant",
        content: said,
        reasoning_content: reasoning,
        tool_calls: [{ id, type: "function", function: call }],
      },
      { role: "tool", tool_call_id: id, name: tool, content: text || "See the picture." },
      // A tool's message cannot hold pictures.
      ...(pictures.length > 0 ? [{ role: "user", content: pictures }] : []),
    ];
  };

  const messages = [
    ...(typeof settings.systemPrompt === "string"
      ? [{ role: "system", content: settings.systemPrompt }]
      : []),
    { role: "user", content: instruction },
    ...record.steps.flatMap(exchangeOf),
    ...(lastWords
      ? [{ role: "assistant", content: lastWords, reasoning_content: lastReasoning }]
      : []),
  ];
  const tools = record.tools.map(({ name, description, inputSchema }) => ({
    type: "function",
    function: { name, description, parameters: inputSchema },
  }));
  // Arrow types a column by its first rows, so a bare 1 there would make a later 0.5 unreadable.
  const reward = String(rewardOf(record)).replace(/^\d$/, "$&.0");
  return `${JSON.stringify({ messages, tools, task, seed }).slice(0, -1)},"reward":${reward}}\n`;
}

function rewardOf({ regrades, result }: AttemptRecord): number | undefined {
  return (regrades.at(-1) ?? result)?.reward ?? undefined;
}

/** An agent may have sent anything. */
export function asObject(args: unknown): object {
  const isObject = typeof args === "object" && args !== null && !Array.isArray(args);
  return isObject ? args : { malformed: args };
}
