import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Attempt } from "../../attempt/attempt.ts";
import type { Prompt } from "../../engine/task.ts";
import type { Variant } from "../../engine/variant.ts";
import { newSecret } from "../../interfaces/web.ts";
import type { Result } from "../../records/format.ts";
import { RunFolder } from "../../records/run-folder.ts";
import { agentApp } from "../app.ts";
import { listen } from "../listen.ts";
import { Lobby } from "../lobby.ts";
import { playRoutes } from "./routes.tsx";
import { forAPerson } from "./tools-app.tsx";

const A_WEEK_IN_SECONDS = 7 * 86_400;

export interface Play {
  readonly link: string;
  readonly attempt: Attempt;
  /** Ends the attempt as it stands, if the person has not. */
  grade(): Promise<Result>;
  close(): Promise<void>;
}

/** Serves one attempt to a person. */
export async function servePlay(
  variant: Variant,
  { prompt, port, out }: { prompt?: Prompt; port?: number; out?: string },
): Promise<Play> {
  // A grade's pictures are stored with its record, so there is always a folder.
  const path = out ?? (await mkdtemp(join(tmpdir(), "errandry-play-")));
  const folder = RunFolder.create(path);
  const lobby = new Lobby(folder);
  const attempt = await Attempt.start(forAPerson(variant), { agent: "person", prompt, folder });
  const seat = await lobby.host(attempt, A_WEEK_IN_SECONDS);
  const base = `/play/${newSecret()}`;
  const app = agentApp(lobby).route(base, playRoutes(lobby, seat, base));
  const server = await listen(app, { port });
  return {
    link: `${server.url}${base}/desk`,
    attempt,
    grade: () => lobby.grade(attempt.identity.id, "stopped"),
    async close() {
      await server.close();
      await lobby.close();
      if (out === undefined) await rm(path, { recursive: true, force: true });
    },
  };
}
