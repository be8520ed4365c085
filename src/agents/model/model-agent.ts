import { randomUUID } from "node:crypto";
import type { Attempt } from "../../attempt/attempt.ts";
import { type CallResult, refusal, textOf } from "../../attempt/content.ts";
import { UsageError } from "../../engine/errors.ts";
import { hasScreen, toolInterfaces } from "../../engine/task.ts";
import {
  type Agent,
  type AgentOptions,
  commonSettings,
  DEFAULT_SYSTEM_PROMPT,
  reported,
} from "../agent.ts";
import type { Meter } from "../meter.ts";
import { type Answer, Model } from "../models.ts";
import { redactor } from "../secrets.ts";
import { Conversation, DEFAULT_MAX_PICTURES, type Exchange } from "./conversation.ts";
import { type Ending, whyNoCall } from "./endings.ts";
import { faultNamedBy } from "./endpoint.ts";
import { ModelEnded } from "./failure.ts";
import { probe } from "./probe.ts";
import { toolsFor } from "./tools.ts";
import { TruncationWatch } from "./truncation.ts";

/** The words that Anthropic's computer-use docs prescribe. */
const NOT_EXECUTED = "Not executed: an earlier computer action in this turn failed.";

/** `PROVIDER/MODEL`: the model calls the attempt's tools until it stops or the attempt is over. */
export function modelAgent(name: string, given: AgentOptions): Agent {
  const model = new Model(name, given);
  const { provider } = model.endpoint;
  const { systemPrompt = DEFAULT_SYSTEM_PROMPT, maxPictures = DEFAULT_MAX_PICTURES } = given;
  if (given.maxCost !== undefined && !given.price)
    throw new UsageError(`--max-cost needs --price for ${name}, since no price is ever guessed.`);
  /** Learnt from a refusal, since it is the chat template that decides. */
  let mustAlternate = false;

  async function converse(attempt: Attempt, meter: Meter): Promise<Ending | undefined> {
    const { instruction, screen } = attempt;
    const conversation = new Conversation(instruction, maxPictures, provider.hasPicturesInResults);
    const watch = provider.mayTruncate ? new TruncationWatch() : undefined;
    watch?.addText(`${systemPrompt} ${instruction}`);
    // A vendor's tool has no description, so it could not tell of touch or of another scale.
    const isPlainScreen = !screen.device && !given.coordinates;
    const tools = await toolsFor(model, attempt.tools, isPlainScreen ? screen : undefined);
    const cacheKey = randomUUID();
    const ask = (alternates: boolean): Promise<Answer> =>
      model
        .answer({
          ...{ system: systemPrompt, tools, cacheKey, signal: meter.signal },
          messages: conversation.messages(alternates),
          isRewritten: conversation.isRewritten,
          onDelay: meter.excuse,
          onUsage: (tokens, answeredBy) => meter.add(tokens, answeredBy),
        })
        .catch((error: unknown) => {
          if (alternates || faultNamedBy(error) !== "role-order") throw error;
          mustAlternate = true;
          return ask(true);
        });

    while (!attempt.isOver && meter.allowsMore()) {
      const answer = await ask(mustAlternate);
      attempt.hear(answer.reasoning, "reasoning");
      attempt.hear(answer.text);
      const cut = answer.tokens && watch?.check(answer.tokens.input);
      const ending = cut ? { endedBy: "context", because: cut } : endingOf(answer, attempt);
      if (ending) return ending;
      const exchanges = await makeCalls(answer, attempt);
      watch?.addReasoning(answer.reasoning);
      for (const exchange of exchanges) watch?.addText(textOf(exchange));
      if (conversation.add(answer.turn, exchanges).hasDroppedPictures) watch?.dropPictures();
    }
    return undefined;
  }

  return {
    name,
    interfaces: toolInterfaces,
    allowance: given,
    senses: given,
    redact: redactor(),
    settings: {
      model: model.id,
      baseUrl: model.endpoint.baseUrl,
      ...commonSettings({ ...given, systemPrompt }),
      maxPictures,
      computerTool: (!given.coordinates && provider.computerTool?.(model.id)) || null,
    },
    check: () => model.endpoint.check(),
    probe: (needs) => probe(model, given, needs),
    play: (attempt, meter) =>
      converse(attempt, meter)
        .catch((error: unknown) => {
          if (error instanceof ModelEnded) return error.ending;
          if (meter.signal.aborted) return undefined;
          throw error;
        })
        .then((ending) => reported(attempt, ending)),
  };
}

/** A call that was cut short is still made: its error lets the model try a shorter one. */
function endingOf(answer: Answer, { tools }: Attempt): Ending | undefined {
  const { calls, ending } = answer;
  if (calls.length > 0) return ending?.endedBy === "max-output" ? undefined : ending;
  const names = tools.map(({ name }) => name);
  return ending ?? { endedBy: "stopped", because: whyNoCall(answer, names) };
}

/** What follows a failed action on the screen was planned for a screen that is not there. */
async function makeCalls({ calls }: Answer, attempt: Attempt): Promise<Exchange[]> {
  const exchanges: Exchange[] = [];
  let hasFailed = false;
  for (const { toolCallId, toolName, input } of calls) {
    const { content, isError }: CallResult = hasFailed
      ? refusal(NOT_EXECUTED, false)
      : await attempt.call(toolName, input);
    const isOtherTool = attempt.tools.some(({ name }) => name === toolName && name !== "computer");
    hasFailed ||= isError && hasScreen(attempt.identity.interface) && !isOtherTool;
    exchanges.push({ toolCallId, toolName, isError, content: [...content] });
  }
  return exchanges;
}
