import { existsSync } from "node:fs";
import { join } from "node:path";
import { messageOf, UsageError } from "../../engine/errors.ts";
import { count } from "../../engine/words.ts";
import { RunFolder } from "../../records/run-folder.ts";
import type { Cast, Job } from "../../runs/plan.ts";
import { standingOf } from "../../runs/resume.ts";
import { plainTable } from "../../runs/table.ts";
import { noteDamage, print, printJson } from "../output.ts";
import type { RunFlags } from "./flags.ts";

export async function dryRun(jobs: readonly Job[], cast: Cast, flags: RunFlags): Promise<void> {
  const folder = existsSync(join(flags.out, "attempts")) ? RunFolder.open(flags.out) : undefined;
  const { kept, waiting, damaged } = standingOf(jobs, cast, folder);
  damaged.forEach(noteDamage);
  const agents = await Promise.all(
    cast.agents.map(async (agent) => ({
      agent: agent.name,
      toPlay: waiting.filter((job) => job.agent === agent.name).length,
      check: await (
        agent.check?.() ?? Promise.resolve("scripted; skipped where it does not apply")
      ).catch((error: unknown) => {
        throw new UsageError(messageOf(error));
      }),
    })),
  );
  if (flags.json)
    return printJson({ planned: jobs.length, kept: kept.size, toPlay: waiting.length, agents });
  const rows = agents.map(({ agent, toPlay, check }) => [agent, String(toPlay), check]);
  print(plainTable([["agent", "to play", "check"], ...rows]));
  print(
    `\n${count(jobs.length, "attempt")}: ${kept.size} graded already, ${waiting.length} to play.`,
  );
}
