import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Hono } from "hono";
import type { Attempt } from "../../attempt/attempt.ts";
import { startedOf } from "../../server/addresses.ts";
import { agentApp } from "../../server/app.ts";
import { listen } from "../../server/listen.ts";
import { Lobby } from "../../server/lobby.ts";
import type { Meter } from "../meter.ts";
import { atTheLatestOnExit, type Exit, type Launch, runProgram } from "./program.ts";
import { probe, type Sandbox, sandboxed, sandboxName } from "./sandbox.ts";

/** After the attempt is over, a program has this long to say what it used. */
const FAREWELL_MS = 30_000;
/** The meter keeps the time, so the server must never. */
const IDLE_SECONDS = 2_000_000;

/** All that an outside program is given for one attempt. */
export interface Visit {
  /** Fresh, and deleted afterwards. */
  readonly folder: string;
  readonly origin: string;
  readonly instruction: string;
  readonly agentUrl: string;
  readonly mcpUrl: string;
  readonly browserUrl?: string;
  run(launch: Omit<Launch, "folder" | "signal">): Promise<Exit>;
  /** Kills the program. */
  end(): void;
}

export interface Terms {
  readonly sandbox: Sandbox;
  /** Served beside the attempt's own routes. */
  readonly routes?: Hono;
}

export async function inFreshFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "errandry-agent-")));
  const remove = atTheLatestOnExit(() => {
    try {
      fs.rmSync(folder, { recursive: true, force: true });
    } catch {
      // A program can make its files impossible to delete. That must not cost it its grade.
    }
  });
  return work(folder).finally(remove);
}

export async function checkSandbox(sandbox: Sandbox): Promise<string> {
  if (!sandbox.isOn) return "no sandbox";
  await inFreshFolder((folder) => probe(sandbox, folder, []));
  return `${sandboxName(sandbox)} works`;
}

/** Hosts a program on a server of its own, which has this one attempt and no operator's routes. */
export function host<T>(
  attempt: Attempt,
  meter: Meter,
  { sandbox, routes }: Terms,
  visitor: (visit: Visit) => Promise<T>,
): Promise<T> {
  return inFreshFolder(async (folder) => {
    if (sandbox.isOn) await probe(sandbox, folder, attempt.recordPath ? [attempt.recordPath] : []);
    const lobby = new Lobby();
    const app = agentApp(lobby);
    // Ahead of the agent's routes, whose limit on a body is too low for a conversation.
    const server = await listen(routes ? routes.all("*", ({ req }) => app.fetch(req.raw)) : app);
    const seat = await lobby.host(attempt, IDLE_SECONDS);
    const ending = new AbortController();
    const end = (): void => ending.abort();
    const signal = AbortSignal.any([ending.signal, meter.signal]);
    attempt.whenOver.then(() => {
      const timer = setTimeout(end, attempt.hasFinished ? FAREWELL_MS : 0).unref();
      signal.addEventListener("abort", () => clearTimeout(timer));
    });
    const { instruction, agentUrl, mcpUrl, browserUrl } = startedOf(seat, server.url);
    try {
      return await visitor({
        ...{ folder, origin: server.url, instruction, agentUrl, mcpUrl, browserUrl, end },
        run: (launch) =>
          runProgram({ ...launch, argv: sandboxed(sandbox, folder, launch.argv), folder, signal }),
      });
    } finally {
      end();
      seat.vacate();
      await server.close();
    }
  });
}
