import { Hono } from "hono";
import { z } from "zod";
import { UsageError } from "../../engine/errors.ts";
import { newSecret } from "../../interfaces/web.ts";
import type { Meter } from "../meter.ts";
import { type Endpoint, failureOf } from "../model/endpoint.ts";

const DROPPED_HEADER = /^(host|connection|content-length|accept-encoding|authorization|x-api-key)$/;
const TURN = /^\/(messages|responses)$/;

const count = z.int().nullish();
const reportSchema = z.object({
  model: z.string().optional(),
  usage: z
    .object({
      input_tokens: count,
      output_tokens: count,
      cache_read_input_tokens: count,
      cache_creation_input_tokens: count,
      input_tokens_details: z.object({ cached_tokens: count, cache_write_tokens: count }).nullish(),
    })
    .nullish(),
});
type Counts = NonNullable<z.infer<typeof reportSchema>["usage"]>;

/** An event of Anthropic's Messages or OpenAI's Responses, or a whole response of either. */
const eventSchema = reportSchema.extend({
  type: z.string().optional(),
  message: reportSchema.optional(),
  response: reportSchema.optional(),
});

export function jsonLine<T>(line: string, schema: z.ZodType<T>): T | undefined {
  try {
    return schema.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}

/**
 * Stands between a vendor's CLI and its provider. The key stays out of the sandbox, and tokens,
 * limits and back-off work as they do for any model.
 */
export class Relay {
  readonly path = `/relay/${newSecret()}`;
  readonly routes = new Hono().post(`${this.path}/v1/*`, ({ req }) => this.pass(req.raw));
  wasUsed = false;
  /** Whether the provider saw its latest turn through. */
  isHealthy = false;
  /** A failure that the CLI cannot recover from. */
  fault: unknown;
  onFault = (): void => {};

  constructor(
    private readonly endpoint: Endpoint,
    private readonly meter: Meter,
  ) {}

  private async pass(request: Request): Promise<Response> {
    const { endpoint, meter } = this;
    if (!meter.allowsMore()) return new Response(null, { status: 400 });
    const { pathname, search } = new URL(request.url);
    const path = pathname.slice(`${this.path}/v1`.length);
    const { signal } = request;
    const headers = [...request.headers].filter(([name]) => !DROPPED_HEADER.test(name));
    const init = { method: "POST", headers, body: await request.arrayBuffer(), signal };
    const isTurn = TURN.test(path);
    if (isTurn) [this.wasUsed, this.isHealthy] = [true, false];
    try {
      const response = await endpoint.patiently(() => endpoint.fetch(path + search, init), {
        signal,
        onDelay: meter.excuse,
      });
      if (isTurn && !response.ok) {
        // Any other refusal goes to the CLI, which may compact its conversation and carry on.
        const refusal = endpoint.explain(await failureOf(response.clone()));
        if (refusal instanceof UsageError) throw refusal;
      }
      const type = response.headers.get("content-type") ?? "application/json";
      return new Response(response.body?.pipeThrough(this.counter()), {
        status: response.status,
        headers: { "content-type": type },
      });
    } catch (error) {
      if (!signal.aborted) {
        this.fault ??= error;
        this.onFault();
      }
      return new Response(null, { status: 400 });
    }
  }

  /** Passes a response through unchanged, and meters it when it reports its last count. */
  private counter(): TransformStream<Uint8Array, Uint8Array> {
    const decoder = new TextDecoder();
    let [rest, model, counts]: [string, string | undefined, Counts] = ["", undefined, {}];
    const read = (line: string): void => {
      if (!line.includes('"usage"')) return;
      const event = jsonLine(line.replace(/^data:/, ""), eventSchema);
      const report = event?.message ?? event?.response ?? event;
      if (!event || !report?.usage) return;
      const known = Object.entries(report.usage).filter(([, value]) => value !== null);
      [model, counts] = [report.model ?? model, { ...counts, ...Object.fromEntries(known) }];
      if (event.type === "message_start") return;
      this.isHealthy = event.type !== "response.failed";
      const cached = counts.cache_read_input_tokens ?? 0;
      const written = counts.cache_creation_input_tokens ?? 0;
      // Anthropic counts cached input beside the rest, and OpenAI within it.
      const tokens = {
        input: (counts.input_tokens ?? 0) + cached + written,
        cacheRead: counts.input_tokens_details?.cached_tokens ?? cached,
        cacheWrite: counts.input_tokens_details?.cache_write_tokens ?? written,
        output: counts.output_tokens ?? 0,
      };
      this.meter.add(tokens, model);
    };
    return new TransformStream({
      transform(chunk, controller) {
        const lines = (rest + decoder.decode(chunk, { stream: true })).split("\n");
        rest = lines.pop() ?? "";
        lines.forEach(read);
        controller.enqueue(chunk);
      },
      flush: () => read(rest),
    });
  }
}
