import { ProtocolError, ProtocolErrorCode, Server } from "@modelcontextprotocol/server";
import { VERSION } from "../attempt/version.ts";
import { describeIssues, unknownName } from "../engine/errors.ts";
import { callSchema } from "./schemas.ts";
import type { Seat } from "./seat.ts";

const PROMPT = "errand";

/** An attempt's tools over MCP. The instruction is both the server's instructions and a prompt. */
export function mcpServer(seat: Seat, instruction = seat.attempt.instruction): Server {
  const server = new Server(
    { name: "errandry", version: VERSION },
    { capabilities: { tools: {}, prompts: {} }, instructions: instruction },
  );
  server.setRequestHandler("tools/list", () => ({ tools: seat.attempt.tools }));
  server.setRequestHandler("tools/call", async ({ params }) => {
    const callId = callSchema.shape.callId.safeParse(params._meta?.callId);
    if (!callId.success)
      throw new ProtocolError(
        ProtocolErrorCode.InvalidParams,
        `_meta.callId: ${describeIssues(callId.error)}`,
      );
    const { content, isError } = await seat.call(
      params.name,
      params.arguments,
      callId.data?.toString(),
    );
    return { content: [...content], isError };
  });
  server.setRequestHandler("prompts/list", () => ({
    prompts: [{ name: PROMPT, description: "What to do" }],
  }));
  server.setRequestHandler("prompts/get", ({ params: { name } }) => {
    if (name !== PROMPT)
      throw new ProtocolError(
        ProtocolErrorCode.InvalidParams,
        unknownName("prompt", name, [PROMPT]),
      );
    return { messages: [{ role: "user", content: { type: "text", text: instruction } }] };
  });
  return server;
}
