// The routes of the thread that accepts requests. It only finds the thread that should answer.
import type { Context, Hono } from "hono";
import { interfaceFor } from "../../attempt/options.ts";
import { UsageError } from "../../engine/errors.ts";
import { findTask } from "../../engine/levels.ts";
import type { Task } from "../../engine/task.ts";
import { baseApp, operatorsOnly } from "../base.ts";
import { jsonBody } from "../errors.ts";
import { repeatableKeys } from "../keys.ts";
import type { Upgrade } from "../openenv.ts";
import { startSchema } from "../schemas.ts";
import type { HostThread } from "./host-thread.ts";
import { type Hosts, idlestOf } from "./hosts.ts";
import type { Metrics } from "./metrics.ts";

/** Attempts under way come first, so their calls may queue this many times deeper than starts. */
const CALLS_PER_START = 16;

export interface Front {
  readonly hosts: Hosts;
  readonly tasks: readonly Task[];
  readonly token: string;
  readonly metrics: Metrics;
  /** The starts that may wait on one thread. */
  readonly maxQueue: number;
}

export function frontApp({ hosts, tasks, token, metrics, maxQueue }: Front): Hono {
  /** By id, so that a start which is sent again while it waits goes to the same thread. */
  const beginning = new Map<string, HostThread>();

  const pass = (context: Context, host = hosts.first): Promise<Response> => {
    refuseIfOver(host.unanswered - host.starting, maxQueue * CALLS_PER_START, "requests");
    return forward(context, host);
  };

  const begin = async (context: Context, choose: () => HostThread): Promise<Response> => {
    await bodyOf(context.req);
    const { id = "" } = (await repeatableKeys(context.req, token)) ?? {};
    const host = hosts.withId(id) ?? beginning.get(id) ?? choose();
    refuseIfOver(host.starting, maxQueue, "starts");
    if (id) beginning.set(id, host);
    host.starting++;
    try {
      return await forward(context, host);
    } finally {
      host.starting--;
      beginning.delete(id);
    }
  };

  const byId = (context: Context): HostThread =>
    hosts.withId(context.req.param("id") ?? "") ?? hosts.first;
  const byToken = (context: Context): Promise<Response> =>
    pass(context, hosts.withToken(context.req.param("token") ?? ""));

  return baseApp(metrics.timeRequests)
    .get("/metrics", operatorsOnly(token), () => metrics.response())
    .use("/v1/*", operatorsOnly(token))
    .post("/v1/attempts", async (context) => {
      const asked = await jsonBody(context, startSchema);
      const task = findTask(tasks, asked.task);
      const kind = interfaceFor(task, asked.interface);
      const wanted = { task: task.id, seed: String(asked.seed), interface: kind };
      return begin(context, () => hosts.choose(wanted));
    })
    .post("/v1/attempts/:id/fork", (context) => begin(context, () => byId(context)))
    .all("/v1/attempts/:id/*", (context) => pass(context, byId(context)))
    .all("/agent/:token/*", byToken)
    .all("/:token/*", byToken)
    .all("*", (context) => pass(context));
}

export function frontUpgrade(hosts: Hosts): Upgrade {
  return ({ method, url, headers }, socket, head) => {
    socket.unshift(head);
    // OpenEnv's named sessions are made by plain requests, which all go to the first thread.
    const host = url?.includes("session_id=") ? hosts.first : idlestOf(hosts.all);
    host.connect({ method, url, headers }, socket);
  };
}

function refuseIfOver(waiting: number, limit: number, what: string): void {
  if (waiting >= limit)
    throw new UsageError(
      `The limit of ${limit} waiting ${what} on a thread is reached. Send this again shortly.`,
      "overloaded",
    );
}

function bodyOf(request: Context["req"]): Promise<ArrayBuffer> {
  return request.arrayBuffer().catch(() => {
    throw new UsageError("The body was cut off.");
  });
}

async function forward({ req }: Context, host: HostThread): Promise<Response> {
  const { method, url } = req;
  const sent = method === "GET" || method === "HEAD" ? undefined : await bodyOf(req);
  const asked = { method, url, headers: [...req.raw.headers], body: sent };
  const { status, headers, body } = await host.ask(asked);
  return new Response(body && new Uint8Array(body), { status, headers });
}
