import {
  createMcpHandler,
  localhostAllowedOrigins,
  originValidationResponse,
} from "@modelcontextprotocol/server";
import { Hono } from "hono";
import { briefingOf, originOf } from "./addresses.ts";
import { jsonBody } from "./errors.ts";
import type { Lobby } from "./lobby.ts";
import { mcpServer } from "./mcp.ts";
import { callSchema } from "./schemas.ts";

/** All that an agent can reach. Nothing here tells of the seed, the key, the state or the grade. */
export function agentRoutes(lobby: Pick<Lobby, "seatFor">): Hono {
  return new Hono()
    .get("/:token", async ({ req }) =>
      Response.json(briefingOf(await lobby.seatFor("agent", req.param("token")), originOf(req))),
    )
    .post("/:token/call", async (context) => {
      const seat = await lobby.seatFor("agent", context.req.param("token"));
      const { tool, args, callId } = await jsonBody(context, callSchema);
      return Response.json(await seat.call(tool, args, callId?.toString()));
    })
    .all("/:token/mcp", async ({ req }) => {
      // The Host header is no guide: after DNS rebinding it names the foreign page's own host.
      const refusal = originValidationResponse(req.raw, localhostAllowedOrigins());
      if (refusal) return refusal;
      const seat = await lobby.seatFor("agent", req.param("token"));
      const { instruction } = briefingOf(seat, originOf(req));
      const server = () => mcpServer(seat, instruction);
      // Nothing here ever changes, so no stream is held open to tell of it.
      return createMcpHandler(server, { maxSubscriptions: 0 }).fetch(req.raw);
    });
}
