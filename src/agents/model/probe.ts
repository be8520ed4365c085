import { messageOf, UsageError } from "../../engine/errors.ts";
import { canvasLibrary } from "../../kit/web/canvas.ts";
import type { AgentOptions, Needs } from "../agent.ts";
import type { Answer, Model } from "../models.ts";
import { CALL_AS_TEXT, whyNoCall } from "./endings.ts";
import { faultNamedBy } from "./endpoint.ts";
import { ModelEnded } from "./failure.ts";
import { toolsFor } from "./tools.ts";

/** Long enough for a local server to load its model. */
const TIMEOUT_MS = 180_000;
const PICTURE_SIDE = 64;
const READY = {
  name: "report_ready",
  description: "Says that you can call tools.",
  inputSchema: { type: "object", properties: { note: { type: "string" } } },
} as const;

/**
 * One small request with the run's own settings, a tool and a picture. It throws what would stop
 * every attempt, and returns warnings of what only might.
 */
export async function probe(model: Model, options: AgentOptions, needs: Needs): Promise<string[]> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  try {
    const picture = options.textOnly ? [] : [{ type: "image" as const, image: await blank() }];
    const answer = await model.answer({
      system: "This is a test of the connection.",
      messages: [
        { role: "user", content: [{ type: "text", text: `Call ${READY.name}.` }, ...picture] },
      ],
      tools: await toolsFor(model, [READY]),
      signal,
      tries: 2,
    });
    return [...answer.warnings, ...warningsOn(answer)].map((it) => `${model.name}: ${it}`);
  } catch (error) {
    const fault = faultNamedBy(error);
    const mayBePicture = !options.textOnly && (fault === "pictures" || fault === "rejected");
    if (mayBePicture && !needs.pictures)
      return [
        ...(await probe(model, { ...options, textOnly: true }, needs)),
        `${model.name} refused a picture, and an attempt fails if it asks to see one. Add --text-only.`,
      ];
    if (fault === "rejected")
      throw new UsageError(
        `${messageOf(error)}\nThat was the smallest request that this run can send. Check --effort, --temperature, --max-output-tokens and --extra-body${mayBePicture ? ", and add --text-only if the model takes no pictures" : ""}. --no-probe skips this test.`,
      );
    if (error instanceof ModelEnded && error.ending.endedBy === "context")
      throw new UsageError(
        `${model.name} has no room for even a short request. Lower --max-output-tokens, or serve it with a longer context. It said: ${error.message}`,
      );
    if (error instanceof UsageError) throw error;
    const why = signal.aborted ? "it was too slow" : messageOf(error);
    return [`${model.name} did not answer the probe, so it is untested: ${why}`];
  }
}

function warningsOn(answer: Answer): string[] {
  if (answer.calls.length > 0) return [];
  if (whyNoCall(answer, [READY.name]) === CALL_AS_TEXT)
    return ["it wrote the probe's tool call as plain text. Its server's tool parser may be off."];
  return answer.ending
    ? ["its reply to the probe was cut off before any tool call. Check --max-output-tokens."]
    : ["it called no tool when asked to. Check that its chat template takes tools."];
}

async function blank(): Promise<Uint8Array> {
  return (await canvasLibrary()).createCanvas(PICTURE_SIDE, PICTURE_SIDE).encode("png");
}
