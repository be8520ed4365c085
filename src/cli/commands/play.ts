import { Command } from "commander";
import type { Prompt } from "../../engine/task.ts";
import { variantOf } from "../../engine/variant.ts";
import { outOption, portOption, promptOption, seedOption } from "../options.ts";
import { describeResult, interrupted, note, offerLink, print } from "../output.ts";
import { selectTask } from "../select.ts";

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
    const { servePlay } = await import("../../server/play/serve.ts");
    const desk = await servePlay(variant, { prompt, port, out });
    const stopped = interrupted();

    offerLink(desk.link);
    const isOver = await Promise.race([desk.attempt.whenOver.then(() => true), stopped]);
    print(describeResult(await desk.grade()));
    if (isOver) note("The grade stays at the link until you press Ctrl+C.");
    await stopped;
    await desk.close();
  });
