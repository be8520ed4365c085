import { ProtocolError, ProtocolErrorCode, Server } from "@modelcontextprotocol/server";
import type { Attempt } from "../attempt/attempt.ts";
import { VERSION } from "../attempt/version.ts";
import { unknownName } from "../engine/errors.ts";

const PROMPT = "errand";

/** An attempt's tools over MCP. The instruction is both the server's instructions and a prompt. */
export function mcpServer(attempt: Attempt, instruction = attempt.instruction): Server {
  const server = new Server(
    { name: "errandry", version: VERSION },
    { capabilities: { tools: {}, prompts: {} }, instructions: instruction },
  );
  server.setRequestHandler("tools/list", () => ({ tools: attempt.tools }));
  server.setRequestHandler("tools/call", async ({ params }) => {
    const { content, isError } = await attempt.call(params.name, params.arguments);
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
