import { Hono } from "hono";
import { Attempt } from "../attempt/attempt.ts";
import { interfaceFor } from "../attempt/options.ts";
import { UsageError } from "../engine/errors.ts";
import { findTask } from "../engine/levels.ts";
import { listingsOf } from "../engine/listing.ts";
import type { Task } from "../engine/task.ts";
import { isSecret } from "../interfaces/web.ts";
import { originOf, startedOf } from "./addresses.ts";
import { jsonBody } from "./errors.ts";
import type { Lobby } from "./lobby.ts";
import { startSchema } from "./schemas.ts";

export function operatorRoutes(lobby: Lobby, tasks: readonly Task[], token: string): Hono {
  return new Hono()
    .use(async ({ req }, next) => {
      if (!isSecret(req.header("authorization")?.replace(/^bearer +/i, ""), token)) {
        throw new UsageError(
          "This route needs the header Authorization: Bearer TOKEN.",
          "unauthorized",
        );
      }
      await next();
    })
    .get("/tasks", (context) => context.json(listingsOf(tasks)))
    .post("/attempts", async (context) => {
      const { task: id, seed, idleSeconds, ...options } = await jsonBody(context, startSchema);
      const task = findTask(tasks, id);
      const seat = await lobby.admit(interfaceFor(task, options.interface), idleSeconds, () =>
        Attempt.start(lobby.variant(task, String(seed)), { ...options, folder: lobby.folder }),
      );
      return context.json(startedOf(seat, originOf(context.req)), 201);
    })
    .post("/attempts/:id/fork", async (context) => {
      const { attempt, idleSeconds } = lobby.seat(context.req.param("id"));
      const seat = await lobby.admit(attempt.identity.interface, idleSeconds, () => attempt.fork());
      return context.json(startedOf(seat, originOf(context.req)), 201);
    })
    .post("/attempts/:id/grade", async (context) =>
      Response.json(await lobby.grade(context.req.param("id"), "operator")),
    )
    .get("/attempts/:id/log", async (context) =>
      Response.json(await lobby.record(context.req.param("id"))),
    )
    .delete("/attempts/:id", async (context) => {
      await lobby.drop(context.req.param("id"));
      return context.body(null, 204);
    });
}
