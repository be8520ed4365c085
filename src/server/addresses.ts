import type { z } from "zod";
import type { briefingSchema, startedSchema } from "./schemas.ts";
import type { Seat } from "./seat.ts";

export function browserUrlOf({ attempt, browserToken }: Seat, origin: string): string | undefined {
  return attempt.identity.interface === "url" ? `${origin}/${browserToken}` : undefined;
}

/** All that an agent is told. Under `url`, the instruction ends with its link. */
export function briefingOf(seat: Seat, origin: string): z.infer<typeof briefingSchema> {
  const { instruction, tools } = seat.attempt;
  const link = browserUrlOf(seat, origin);
  return { instruction: link ? `${instruction}\n\nThe link: ${link}` : instruction, tools };
}

export function startedOf(seat: Seat, origin: string): z.infer<typeof startedSchema> {
  const { id, worldHash } = seat.attempt.identity;
  const agentUrl = `${origin}/agent/${seat.agentToken}`;
  const browserUrl = browserUrlOf(seat, origin);
  return {
    id,
    ...briefingOf(seat, origin),
    worldHash,
    agentUrl,
    mcpUrl: `${agentUrl}/mcp`,
    browserUrl,
  };
}

export function originOf(request: { readonly url: string }): string {
  return new URL(request.url).origin;
}
