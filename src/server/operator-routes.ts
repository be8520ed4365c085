import { Hono } from "hono";
import { findTask } from "../engine/levels.ts";
import { listingsOf } from "../engine/listing.ts";
import type { Task } from "../engine/task.ts";
import { originOf, startedOf } from "./addresses.ts";
import { operatorsOnly } from "./base.ts";
import { jsonBody } from "./errors.ts";
import { repeatableKeys } from "./keys.ts";
import type { Lobby } from "./lobby.ts";
import { startSchema } from "./schemas.ts";

export function operatorRoutes(lobby: Lobby, tasks: readonly Task[], token: string): Hono {
  return new Hono()
    .use(operatorsOnly(token))
    .get("/tasks", (context) => context.json(listingsOf(tasks)))
    .post("/attempts", async (context) => {
      const { task, ...asked } = await jsonBody(context, startSchema);
      const keys = await repeatableKeys(context.req, token);
      const seat = await lobby.start(findTask(tasks, task), asked, keys);
      return context.json(startedOf(seat, originOf(context.req)), 201);
    })
    .post("/attempts/:id/fork", async (context) => {
      const keys = await repeatableKeys(context.req, token);
      const seat = await lobby.fork(context.req.param("id"), keys);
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
