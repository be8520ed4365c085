import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import type { Attempt } from "../attempt/attempt.ts";
import { VERSION } from "../attempt/version.ts";
import { UsageError } from "../engine/errors.ts";
import type { Task } from "../engine/task.ts";
import { agentRoutes } from "./agent-routes.ts";
import { browserRoutes } from "./browser-routes.ts";
import { errorResponse, MAX_BODY_BYTES } from "./errors.ts";
import type { Lobby } from "./lobby.ts";
import { openApiDocument } from "./openapi.ts";
import { openEnvRoutes } from "./openenv.ts";
import { operatorRoutes } from "./operator-routes.ts";
import { DEFAULT_IDLE_SECONDS } from "./schemas.ts";
import { Seat } from "./seat.ts";

function toolsApp(lobby: Pick<Lobby, "seatFor">): Hono {
  const refuseLargeBody = (): never => {
    throw new UsageError(
      `The body is over the limit of ${MAX_BODY_BYTES} bytes.`,
      "body_too_large",
    );
  };
  return new Hono()
    .onError(errorResponse)
    .notFound((context) =>
      errorResponse(
        new UsageError("There is no such route. See /openapi.json.", "not_found"),
        context,
      ),
    )
    .use(bodyLimit({ maxSize: MAX_BODY_BYTES, onError: refuseLargeBody }))
    .get("/health", (context) => context.json({ ok: true, version: VERSION }))
    .route("/agent", agentRoutes(lobby));
}

/** The routes that agents and their browsers use. It has none for operators. */
export function agentApp(lobby: Lobby): Hono {
  return toolsApp(lobby).route("/", browserRoutes(lobby));
}

/** One attempt's tools, under any token: for a network that holds only its agent. */
export function soleAttemptApp(attempt: Attempt): Hono {
  const seat = new Seat(attempt, DEFAULT_IDLE_SECONDS, () => {});
  return toolsApp({ seatFor: () => seat });
}

export function serverApp(lobby: Lobby, tasks: readonly Task[], token: string): Hono {
  return toolsApp(lobby)
    .route("/openenv/:token", openEnvRoutes())
    .route("/", browserRoutes(lobby))
    .get("/openapi.json", () => Response.json(openApiDocument()))
    .route("/v1", operatorRoutes(lobby, tasks, token));
}
