import { randomUUID } from "node:crypto";
import type { JSONSchema7, ToolSet } from "ai";
import type { Attempt } from "../../attempt/attempt.ts";
import { UsageError } from "../../engine/errors.ts";
import { type Agent, type AgentOptions, commonSettings, DEFAULT_SYSTEM_PROMPT } from "../agent.ts";
import type { Meter } from "../meter.ts";
import { type Answer, Model } from "../models.ts";
import { redactor } from "../secrets.ts";
import { Conversation, DEFAULT_MAX_PICTURES, type Exchange } from "./conversation.ts";
import { ContextOverflow, UnreadableReply } from "./endpoint.ts";

const endings: Partial<Record<Answer["finishReason"], string>> = {
  "content-filter": "refusal",
  length: "max-output",
};

/** `PROVIDER/MODEL`: the model calls the attempt's tools until it stops or the attempt is over. */
export function modelAgent(name: string, given: AgentOptions): Agent {
  const model = new Model(name, given);
  const { endpoint } = model;
  const { systemPrompt = DEFAULT_SYSTEM_PROMPT, maxPictures = DEFAULT_MAX_PICTURES } = given;
  const { effort, temperature } = given;
  if (given.maxCost !== undefined && !given.price)
    throw new UsageError(`--max-cost needs --price for ${name}, since no price is ever guessed.`);

  async function converse(attempt: Attempt, meter: Meter): Promise<string | undefined> {
    const { hasPicturesInResults } = endpoint.provider;
    const conversation = new Conversation(attempt.instruction, maxPictures, hasPicturesInResults);
    const [tools, cacheKey] = [await toolsFor(model, attempt), randomUUID()];
    while (!attempt.isOver && meter.allowsMore()) {
      const answer = await model.answer({
        ...{ system: systemPrompt, tools, effort, temperature, cacheKey },
        messages: conversation.messages(),
        isRewritten: conversation.isRewritten,
        signal: meter.signal,
        onDelay: meter.excuse,
      });
      if (answer.tokens) meter.add(answer.tokens, answer.answeredBy);
      requireHonoured(name, given, answer);
      attempt.hear(answer.text);
      if (answer.calls.length === 0) return endings[answer.finishReason];
      const exchanges: Exchange[] = [];
      for (const { toolCallId, toolName, input } of answer.calls) {
        const { content, isError } = await attempt.call(toolName, input);
        exchanges.push({ toolCallId, toolName, isError, content: [...content] });
      }
      conversation.add(answer.turn, exchanges);
    }
    return undefined;
  }

  return {
    name,
    interfaces: ["text", "screen"],
    allowance: given,
    redact: redactor(),
    settings: {
      model: model.id,
      baseUrl: endpoint.baseUrl,
      ...commonSettings({ ...given, systemPrompt }),
      maxPictures,
      computerTool: endpoint.provider.computerTool?.(model.id) ?? null,
    },
    check: () => endpoint.check(),
    play: (attempt, meter) =>
      converse(attempt, meter).catch((error: unknown) => {
        if (error instanceof ContextOverflow) return "context";
        if (error instanceof UnreadableReply) return "unreadable";
        if (meter.signal.aborted) return undefined;
        throw error;
      }),
  };
}

/** A setting that had no effect must not be recorded as if it had. */
function requireHonoured(name: string, options: AgentOptions, { ignored, tokens }: Answer): void {
  for (const setting of ["temperature", "effort"] as const) {
    if (options[setting] !== undefined && ignored.some((it) => it.toLowerCase().includes(setting)))
      throw new UsageError(`${name} does not take --${setting} with these settings.`);
  }
  if (!tokens && (options.maxTokens ?? options.maxCost) !== undefined)
    throw new UsageError(`${name} reports no tokens, so --max-tokens and --max-cost cannot hold.`);
}

async function toolsFor({ endpoint, id }: Model, { tools, screen }: Attempt): Promise<ToolSet> {
  const { jsonSchema } = await import("ai");
  const version = endpoint.provider.computerTool?.(id);
  const toolSet: ToolSet = {};
  for (const { name, description, inputSchema } of tools) {
    // A vendor's tool has no description, so it could not say that a phone takes touch.
    if (version && name === "computer" && !screen.device) {
      const { tools: vendors } = (await import("@ai-sdk/anthropic")).anthropic;
      const display = { displayWidthPx: screen.width, displayHeightPx: screen.height };
      toolSet[name] =
        version === "computerToolset_20260801"
          ? vendors[version]({})
          : vendors[version]({ ...display, enableZoom: true });
    } else {
      // With no validator, a wrong call reaches the attempt, which explains it and counts the step.
      toolSet[name] = { description, inputSchema: jsonSchema(inputSchema as JSONSchema7) };
    }
  }
  return toolSet;
}
