import type { Hono } from "hono";
import type { Attempt } from "../attempt/attempt.ts";
import type { Task } from "../engine/task.ts";
import { agentRoutes } from "./agent-routes.ts";
import { baseApp } from "./base.ts";
import { browserRoutes } from "./browser-routes.ts";
import type { Lobby } from "./lobby.ts";
import { openApiDocument } from "./openapi.ts";
import { openEnvRoutes } from "./openenv.ts";
import { openEnvMcpRoutes } from "./openenv-mcp.ts";
import { operatorRoutes } from "./operator-routes.ts";
import { Seat } from "./seat.ts";

function toolsApp(lobby: Pick<Lobby, "seatFor">): Hono {
  return baseApp().route("/agent", agentRoutes(lobby));
}

/** The routes that agents and their browsers use. It has none for operators. */
export function agentApp(lobby: Lobby): Hono {
  return toolsApp(lobby).route("/", browserRoutes(lobby));
}

/** One attempt's tools, under any token: for a network that holds only its agent. */
export function soleAttemptApp(attempt: Attempt): Hono {
  const seat = new Seat(attempt);
  return toolsApp({ seatFor: async () => seat });
}

export function serverApp(lobby: Lobby, tasks: readonly Task[], token: string): Hono {
  return toolsApp(lobby)
    .route("/openenv/:token", openEnvRoutes())
    .route("/openenv", openEnvMcpRoutes(lobby, tasks, token))
    .route("/", browserRoutes(lobby))
    .get("/openapi.json", () => Response.json(openApiDocument()))
    .route("/v1", operatorRoutes(lobby, tasks, token));
}
