// A record as a trajectory in the Agent Trajectory Interchange Format.
import { basename } from "node:path";
import { VERSION } from "../attempt/version.ts";
import type { StoredContent } from "../records/format.ts";
import type { AttemptRecord, Step } from "../records/record.ts";
import type { RunFolder } from "../records/run-folder.ts";
import { asObject } from "./chat.ts";

const PICTURE_TYPES = ["image/png", "image/jpeg"];

export interface Trajectory {
  readonly json: object;
  /** The pictures' places in the run, by their paths beside the JSON. */
  readonly pictures: ReadonlyMap<string, string>;
}

export function trajectoryOf(record: AttemptRecord, folder: RunFolder): Trajectory {
  const { id, agent, task, revision, seed, prompt, settings, lastWords, lastReasoning } = record;
  const result = record.regrades.at(-1) ?? record.result;
  const pictures = new Map<string, string>();

  const partOf = (content: StoredContent): object => {
    if (content.type === "text") return content;
    if (!PICTURE_TYPES.includes(content.mimeType))
      return { type: "text", text: `(a picture of type ${content.mimeType})` };
    const stored = folder.picturePath(content.hash, content.mimeType);
    pictures.set(`images/${basename(stored)}`, stored);
    return {
      type: "image",
      source: { media_type: content.mimeType, path: `images/${basename(stored)}` },
    };
  };
  const stepOf = (
    { said = "", reasoning, tool, args = {}, content, isError }: Step,
    index: number,
  ): object => {
    const callId = `call_${index + 1}`;
    return {
      source: "agent",
      message: said,
      reasoning_content: reasoning,
      tool_calls: [
        {
          tool_call_id: callId,
          function_name: tool,
          arguments: asObject(args),
        },
      ],
      observation: {
        results: [
          {
            source_call_id: callId,
            content: content.map(partOf),
            ...(isError && { extra: { is_error: true } }),
          },
        ],
      },
    };
  };
  const steps = [
    ...(typeof settings.systemPrompt === "string"
      ? [{ source: "system", message: settings.systemPrompt }]
      : []),
    { source: "user", message: record.instruction, timestamp: record.startedAt },
    ...record.steps.map(stepOf),
    ...(lastWords || lastReasoning
      ? [{ source: "agent", message: lastWords ?? "", reasoning_content: lastReasoning }]
      : []),
  ];
  const json = {
    schema_version: "ATIF-v1.7",
    session_id: id,
    agent: {
      name: agent,
      version: typeof settings.version === "string" ? settings.version : VERSION,
      model_name: result?.model,
      tool_definitions: record.tools.map(({ name, description, inputSchema }) => ({
        type: "function",
        function: { name, description, parameters: inputSchema },
      })),
    },
    steps: steps.map((step, index) => ({ step_id: index + 1, ...step })),
    final_metrics: {
      total_prompt_tokens: result?.tokens?.input,
      total_completion_tokens: result?.tokens?.output,
      total_cached_tokens: result?.tokens?.cacheRead,
      total_cost_usd: result?.cost,
      total_steps: steps.length,
    },
    extra: {
      task,
      revision,
      seed,
      prompt,
      interface: record.interface,
      reward: result?.reward ?? null,
      result: result ?? null,
    },
  };
  return { json, pictures };
}
