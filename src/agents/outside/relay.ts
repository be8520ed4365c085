import { Hono } from "hono";
import { newSecret } from "../../interfaces/web.ts";
import type { Meter } from "../meter.ts";
import { verdictOnFinish } from "../model/endings.ts";
import type { Endpoint } from "../model/endpoint.ts";
import { type Body, withExtra } from "../model/extra-body.ts";
import { causeOf, Failure } from "../model/failure.ts";
import { turnIn } from "./turn.ts";

const DROPPED_HEADER = /^(host|connection|content-length|accept-encoding|authorization|x-api-key)$/;
const TURN = /^\/(messages|responses)$/;
/** A CLI may get past these, by compacting its conversation or by asking in another way. */
const LEFT_TO_THE_CLI = ["context", "max-output", "rejected", "too-large"];

/**
 * Stands between a vendor's CLI and its provider. The key stays out of the sandbox, and tokens,
 * limits, back-off and endings work as they do for any model. Each reply is held until it is whole,
 * so that the CLI never acts on one that failed or was refused.
 */
export class Relay {
  readonly path = `/relay/${newSecret()}`;
  readonly routes = new Hono().post(`${this.path}/v1/*`, ({ req }) => this.pass(req.raw));
  wasUsed = false;
  /** Whether the provider saw its latest turn through. */
  isHealthy = false;
  /** What was wrong with the latest turn. It stands if the CLI goes no further. */
  trouble: Error | undefined;
  /** An ending or a fault that the CLI cannot get past. */
  fault: unknown;
  onFault = (): void => {};

  constructor(
    private readonly endpoint: Endpoint,
    private readonly meter: Meter,
    private readonly extraBody?: Body,
  ) {}

  private async pass(request: Request): Promise<Response> {
    const { endpoint, meter, extraBody } = this;
    if (this.fault || !meter.allowsMore()) return new Response(null, { status: 400 });
    const { pathname, search } = new URL(request.url);
    const path = pathname.slice(`${this.path}/v1`.length);
    const isTurn = TURN.test(path);
    const { signal } = request;
    const headers = [...request.headers].filter(([name]) => !DROPPED_HEADER.test(name));
    if (isTurn) this.wasUsed = true;
    try {
      const given = await request.text();
      const body =
        isTurn && extraBody ? JSON.stringify(withExtra(JSON.parse(given), extraBody)) : given;
      const init = { method: "POST", headers, body, signal };
      return await endpoint.patiently(() => this.forward(path + search, init, isTurn), {
        signal,
        onDelay: meter.excuse,
      });
    } catch (error) {
      if (!signal.aborted) {
        this.fault ??= error;
        this.onFault();
      }
      return new Response(null, { status: 400 });
    }
  }

  private async forward(path: string, init: RequestInit, isTurn: boolean): Promise<Response> {
    if (isTurn) [this.isHealthy, this.trouble] = [false, undefined];
    let response: Response;
    try {
      response = await this.endpoint.fetch(path, init);
    } catch (error) {
      if (!(error instanceof Failure) || error.verdict.tries) throw error;
      if (isTurn) this.leaveToTheCli(error);
      const { words, status } = error.symptom;
      return new Response(words, { status, headers: { "content-type": "application/json" } });
    }
    const body = await response.text().catch((error: unknown) => {
      throw new Failure({ words: causeOf(error) });
    });
    const { model, tokens, finishReason, refusal = "", failure } = turnIn(body);
    if (tokens) this.meter.add(tokens, model);
    if (isTurn) {
      const verdict = verdictOnFinish(finishReason);
      const words = `Its reply ended with ${finishReason}. ${refusal}`;
      const trouble = failure ?? (verdict && new Failure({ finishReason, words }, verdict));
      if (trouble) this.leaveToTheCli(trouble);
      this.isHealthy = !failure;
    }
    const type = response.headers.get("content-type") ?? "application/json";
    return new Response(body, { headers: { "content-type": type } });
  }

  private leaveToTheCli(failure: Failure): void {
    if (!LEFT_TO_THE_CLI.includes(failure.verdict.name)) throw failure;
    this.trouble = this.endpoint.explain(failure);
  }
}
