import { appendFileSync, existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { Command, Option } from "commander";
import { messageOf, UsageError } from "../../engine/errors.ts";
import { groupBy } from "../../engine/lists.ts";
import { count } from "../../engine/words.ts";
import { type ChatOptions, chatLine, whyLeftOut } from "../../export/chat.ts";
import { RunFolder } from "../../records/run-folder.ts";
import { decimal } from "../options.ts";
import { noteDamage, print } from "../output.ts";

export const exportChat = new Command("chat")
  .description("write a run's attempts as conversations, for supervised tuning")
  .argument("<dir>", "a run folder")
  .requiredOption("--out <file>", "a new JSON Lines file")
  .option("--min-reward <reward>", "leave out attempts that earned less", decimal(0, 1), 0)
  .addOption(
    new Option("--arguments <form>", "object for Hugging Face's templates, text for OpenAI's API")
      .choices(["object", "text"])
      .default("object"),
  )
  .exitOverride()
  .action((path: string, { out, ...options }: ChatOptions & { out: string }) => {
    const folder = RunFolder.open(path);
    if (existsSync(out)) throw new UsageError(`${out} already exists, and would be lost.`);
    const partial = `${out}.${process.pid}.partial`;
    const reasons: string[] = [];
    let written = 0;
    try {
      mkdirSync(dirname(out), { recursive: true });
      for (const record of folder.records(noteDamage)) {
        const reason = whyLeftOut(record, options);
        if (reason) reasons.push(reason);
        else {
          appendFileSync(partial, chatLine(record, folder, options));
          written++;
        }
      }
      if (written > 0) renameSync(partial, out);
    } catch (error) {
      if (existsSync(partial)) rmSync(partial);
      throw new UsageError(`Cannot write ${out}: ${messageOf(error)}`);
    }
    const leftOut = [...groupBy(reasons, String)]
      .map(([reason, { length }]) => ` Left out ${count(length, "attempt")} ${reason}.`)
      .join("");
    if (written === 0) throw new UsageError(`${path} has no attempt to write.${leftOut}`);
    print(`Wrote ${count(written, "conversation")} to ${out}.${leftOut}`);
  });
