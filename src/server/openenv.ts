// OpenEnv's protocol: one episode at a time on a WebSocket.
import { randomUUID } from "node:crypto";
import type { IncomingMessage } from "node:http";
import type { Duplex } from "node:stream";
import { Hono } from "hono";
import { LRUCache } from "lru-cache";
import { WebSocketServer } from "ws";
import { z } from "zod";
import { Attempt } from "../attempt/attempt.ts";
import { interfaceFor } from "../attempt/options.ts";
import { describeIssues, messageOf, UsageError } from "../engine/errors.ts";
import { findTask } from "../engine/levels.ts";
import { Random } from "../engine/random.ts";
import { type Task, toolInterfaces } from "../engine/task.ts";
import { isSecret } from "../interfaces/web.ts";
import { MAX_BODY_BYTES } from "./errors.ts";
import type { Lobby } from "./lobby.ts";
import { startSchema } from "./schemas.ts";
import type { Seat } from "./seat.ts";

const resetSchema = startSchema.partial({ task: true }).extend({
  seed: startSchema.shape.seed.nullish(),
  interface: z.enum(toolInterfaces).default("text"),
  episode_id: z.string().max(255).nullish(),
});

const actionSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("list_tools") }),
  z.object({
    type: z.literal("call_tool"),
    tool_name: z.string(),
    arguments: z.unknown().optional(),
  }),
]);

const messageSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("reset"), data: resetSchema.prefault({}) }),
  z.object({ type: z.literal("step"), data: actionSchema }),
  z.object({ type: z.literal("state") }),
  z.object({ type: z.literal("close") }),
]);

interface Observed {
  readonly type: "observation";
  readonly data: {
    readonly observation: { readonly result?: object; readonly [name: string]: unknown };
    readonly reward: number | null;
    readonly done: boolean;
  };
}

function observed(
  observation: Observed["data"]["observation"],
  reward: number | null = 0,
  done = false,
): Observed {
  return { type: "observation", data: { observation, reward, done } };
}

function toolsOf({ tools }: Attempt): object[] {
  return tools.map(({ name, description, inputSchema }) => ({
    name,
    description,
    input_schema: inputSchema,
  }));
}

export class Session {
  private seat: Seat | undefined;
  private episode = { episode_id: "", step_count: 0 };

  constructor(
    private readonly lobby: Lobby,
    private readonly tasks: readonly Task[],
  ) {}

  /** Undefined once the client has said to close. */
  async answer(text: string): Promise<object | undefined> {
    let json: unknown;
    try {
      json = JSON.parse(text);
    } catch (error) {
      throw new UsageError(`That is not JSON: ${messageOf(error)}`, "invalid_json");
    }
    const { data: message, error } = messageSchema.safeParse(json);
    if (!message) throw new UsageError(describeIssues(error), "validation_error");
    if (message.type === "close") return undefined;
    if (message.type === "state") return { type: "state", data: this.episode };
    if (message.type === "reset") return this.reset(message.data);
    return message.data.type === "list_tools"
      ? this.listTools()
      : this.call(message.data.tool_name, message.data.arguments);
  }

  /** Grades the episode as it stands, if the server has not already. */
  async end(): Promise<void> {
    const id = this.seat?.attempt.identity.id;
    this.seat = undefined;
    if (id) await this.lobby.grade(id, "stopped").catch(() => {});
  }

  private async reset({
    task: id,
    seed: given,
    episode_id,
    ...asked
  }: z.infer<typeof resetSchema>): Promise<object> {
    const seed = String(given ?? randomUUID());
    const task =
      id === undefined ? new Random("task", seed).pick(this.tasks) : findTask(this.tasks, id);
    // A reset that is refused leaves the episode as it was.
    interfaceFor(task, asked.interface);
    await this.end();
    this.seat = await this.lobby.start(task, { ...asked, seed });
    const { attempt } = this.seat;
    this.episode = { episode_id: episode_id ?? attempt.identity.id, step_count: 0 };
    const { instruction } = attempt;
    // MCPToolClient keeps only the tools and the metadata.
    return observed({ instruction, tools: toolsOf(attempt), metadata: { instruction } });
  }

  /** Trainers ask before the first reset, and are then told the first task's tools. */
  async listTools(): Promise<Observed> {
    const [first] = this.tasks;
    if (this.seat || !first)
      return observed({ tools: this.seat ? toolsOf(this.seat.attempt) : [] });
    const sample = await Attempt.start(await this.lobby.worlds.variant(first, "0"), {
      interface: "text",
    });
    await sample.drop();
    return observed({ tools: toolsOf(sample) });
  }

  async call(tool_name: string, args: unknown): Promise<Observed> {
    if (!this.seat)
      throw new UsageError("No episode is under way. Send reset first.", "session_error");
    const { attempt } = this.seat;
    const { content, isError, done } = await this.seat.call(tool_name, args);
    this.episode = { ...this.episode, step_count: attempt.stepsTaken };
    // OpenEnv keeps `error` for faults of transport, and its client raises on one.
    const observation = { tool_name, result: { content, isError }, error: null };
    if (!done) return observed(observation);
    // Trainers add up the rewards of the steps, so it is paid here and never again.
    this.seat = undefined;
    const { reward, status } = await this.lobby.grade(attempt.identity.id, "stopped");
    return observed({ ...observation, metadata: { status } }, reward, true);
  }
}

const MAX_NAMED_SESSIONS = 20_000;
const named = new WeakMap<Lobby, LRUCache<string, Session>>();

/** The sessions that clients made by JSON-RPC, which their WebSockets then join. */
export function sessionsOf(lobby: Lobby): LRUCache<string, Session> {
  const sessions =
    named.get(lobby) ??
    new LRUCache<string, Session>({ max: MAX_NAMED_SESSIONS, dispose: (it) => it.end() });
  named.set(lobby, sessions);
  return sessions;
}

/** OpenEnv's clients send no headers by default, so the token may be part of their base URL. */
function isAuthorised(url: string, { headers }: IncomingMessage, token: string): boolean {
  const given =
    url === "/ws"
      ? headers.authorization?.replace(/^bearer +/i, "")
      : url.match(/^\/openenv\/([^/]+)\/ws$/)?.[1];
  return isSecret(given, url === "/ws" ? token : encodeURIComponent(token));
}

export type Upgrade = (request: IncomingMessage, socket: Duplex, head: Buffer) => void;

export function openEnvUpgrade(lobby: Lobby, tasks: readonly Task[], token: string): Upgrade {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_BODY_BYTES });
  return (request, socket, head) => {
    const [path = "", query] = (request.url ?? "").split("?");
    const name = new URLSearchParams(query).get("session_id");
    const session = name ? sessionsOf(lobby).get(name) : new Session(lobby, tasks);
    if (!isAuthorised(path, request, token) || !session) {
      socket.on("error", () => {}).end("HTTP/1.1 401 Unauthorized\r\nConnection: close\r\n\r\n");
      return;
    }
    sockets.handleUpgrade(request, socket, head, (client) => {
      const failure = (error: unknown): object => ({
        type: "error",
        data: {
          message: messageOf(error),
          code: (error instanceof UsageError ? error.code : "execution_error").toUpperCase(),
        },
      });
      let turn: Promise<void> = Promise.resolve();
      client.on("message", (data) => {
        turn = turn.then(async () => {
          const reply = await session.answer(String(data)).catch(failure);
          if (reply) client.send(JSON.stringify(reply));
          else client.close();
        });
      });
      client.on("error", () => client.terminate());
      client.on("close", () => turn.then(() => session.end()));
    });
  };
}

/** What clients read from their base URL before they connect. It holds nothing secret. */
export function openEnvRoutes(): Hono {
  const schema = {
    action: { ...z.toJSONSchema(actionSchema), title: "CallToolAction" },
    observation: { title: "CallToolObservation", type: "object" },
    state: z.toJSONSchema(z.object({ episode_id: z.string(), step_count: z.int() })),
  };
  return new Hono()
    .get("/health", (context) => context.json({ status: "healthy" }))
    .get("/metadata", (context) =>
      context.json({ name: "errandry", description: "Real-life errands in seeded worlds" }),
    )
    .get("/schema", () => Response.json(schema));
}
