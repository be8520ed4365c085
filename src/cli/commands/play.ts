import { setTimeout as sleep } from "node:timers/promises";
import { Command } from "commander";
import { Attempt } from "../../attempt/attempt.ts";
import type { Prompt } from "../../engine/task.ts";
import { variantOf } from "../../engine/variant.ts";
import { newSecret } from "../../interfaces/web.ts";
import type { Result } from "../../records/format.ts";
import { RunFolder } from "../../records/run-folder.ts";
import { listen } from "../../server/listen.ts";
import { Lobby } from "../../server/lobby.ts";
import { outOption, portOption, promptOption, seedOption } from "../options.ts";
import { describeResult, interrupted, offerLink, print } from "../output.ts";
import { selectTask } from "../select.ts";

const A_WEEK_IN_SECONDS = 7 * 86_400;
/** Long enough for the browser to fetch the grade's page and its styles. */
const FAREWELL_MS = 1_500;

interface Options {
  readonly seed: string;
  readonly prompt: Prompt;
  readonly port: number;
  readonly out?: string;
}

export const play = new Command("play")
  .description("do a task yourself in your browser, then see the grade")
  .argument("<task>", "a task id")
  .addOption(seedOption())
  .addOption(promptOption())
  .addOption(portOption(0))
  .addOption(outOption())
  .action(async (name: string, { seed, prompt, port, out }: Options) => {
    const variant = variantOf(await selectTask(name), seed);
    const { agentApp } = await import("../../server/app.ts");
    const { playRoutes } = await import("../../server/play.tsx");
    const folder = out === undefined ? undefined : RunFolder.create(out);
    const lobby = new Lobby(folder);
    const seat = await lobby.admit("url", A_WEEK_IN_SECONDS, () =>
      Attempt.start(variant, { interface: "url", agent: "person", prompt, folder }),
    );
    const grade = (): Promise<Result> => lobby.grade(seat.attempt.identity.id, "stopped");
    const base = `/play/${newSecret()}`;
    const server = await listen(agentApp(lobby).route(base, playRoutes(seat, `${base}/`, grade)), {
      port,
    });

    offerLink(`${server.url}${base}/desk`);
    await Promise.race([seat.attempt.whenOver.then(() => sleep(FAREWELL_MS)), interrupted()]);
    print(describeResult(await grade()));
    await server.close();
  });
