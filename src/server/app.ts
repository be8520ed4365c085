import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { VERSION } from "../attempt/version.ts";
import { UsageError } from "../engine/errors.ts";
import type { Task } from "../engine/task.ts";
import { agentRoutes } from "./agent-routes.ts";
import { browserRoutes } from "./browser-routes.ts";
import { errorResponse, MAX_BODY_BYTES } from "./errors.ts";
import type { Lobby } from "./lobby.ts";
import { openApiDocument } from "./openapi.ts";
import { operatorRoutes } from "./operator-routes.ts";

/** The routes that agents and their browsers use. It has none for operators. */
export function agentApp(lobby: Lobby): Hono {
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
    .route("/agent", agentRoutes(lobby))
    .route("/", browserRoutes(lobby));
}

export function serverApp(lobby: Lobby, tasks: readonly Task[], token: string): Hono {
  return agentApp(lobby)
    .get("/openapi.json", () => Response.json(openApiDocument()))
    .route("/v1", operatorRoutes(lobby, tasks, token));
}
