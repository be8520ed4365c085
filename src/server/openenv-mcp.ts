// OpenEnv's MCPToolClient resets over the WebSocket, but calls tools by JSON-RPC in a named session.
import { randomUUID } from "node:crypto";
import { Hono } from "hono";
import { z } from "zod";
import { messageOf, UsageError } from "../engine/errors.ts";
import type { Task } from "../engine/task.ts";
import { isSecret } from "../interfaces/web.ts";
import { jsonBody } from "./errors.ts";
import type { Lobby } from "./lobby.ts";
import { Session, sessionsOf } from "./openenv.ts";

const SERVER_ERROR = -32_000;

const requestSchema = z.object({
  id: z.union([z.string(), z.number()]).nullish(),
  method: z.enum(["openenv/session/create", "openenv/session/close", "tools/list", "tools/call"]),
  params: z
    .object({ session_id: z.string(), name: z.string(), arguments: z.unknown() })
    .partial()
    .default({}),
});

export function openEnvMcpRoutes(lobby: Lobby, tasks: readonly Task[], token: string): Hono {
  const sessions = sessionsOf(lobby);

  async function answer({ method, params }: z.infer<typeof requestSchema>): Promise<object> {
    if (method === "openenv/session/create") {
      const session_id = randomUUID();
      sessions.set(session_id, new Session(lobby, tasks));
      return { session_id };
    }
    const { session_id = "", name = "" } = params;
    const session = sessions.get(session_id);
    if (!session) throw new UsageError("No session has this id.");
    if (method === "openenv/session/close") return { closed: sessions.delete(session_id) };
    if (method === "tools/list") return (await session.listTools()).data.observation;
    const { observation, reward, done } = (await session.call(name, params.arguments)).data;
    return { ...observation.result, reward, done };
  }

  return new Hono().post("/:token/mcp", async (context) => {
    if (!isSecret(context.req.param("token"), token))
      throw new UsageError("The base URL must end in the server's token.", "unauthorized");
    const request = await jsonBody(context, requestSchema);
    const outcome = await answer(request).then(
      (result) => ({ result }),
      (error: unknown) => ({ error: { code: SERVER_ERROR, message: messageOf(error) } }),
    );
    return context.json({ jsonrpc: "2.0", id: request.id ?? null, ...outcome });
  });
}
