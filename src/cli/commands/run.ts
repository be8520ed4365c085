import { rmSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import { UsageError } from "../../engine/errors.ts";
import { listed } from "../../engine/words.ts";
import { lock } from "../../records/lock.ts";
import { countPlanned } from "../../records/planned.ts";
import { RunFolder } from "../../records/run-folder.ts";
import { writeWhole } from "../../records/writing.ts";
import type { Cast } from "../../runs/plan.ts";
import type { Dispatch } from "../../runs/queue/dispatch.ts";
import { readRuns } from "../../runs/report/read.ts";
import { reportOf } from "../../runs/report/report.ts";
import { markdownReport, terminalReport } from "../../runs/report/sections.ts";
import { tasksHelp } from "../options.ts";
import { note, print, printJson } from "../output.ts";
import { dryRun } from "../run/dry-run.ts";
import { modelFlagsIn, type RunFlags, runOptions, setupOf } from "../run/flags.ts";
import { type Landing, launch } from "../run/launch.ts";
import { prepare } from "../run/prepare.ts";
import { remoteCast } from "../run/remote.ts";
import { castOf, type Setup } from "../run/setup.ts";
import { needsNoVision } from "../select.ts";

const INTERRUPTED = 130;

export const run = new Command("run")
  .description("run agents on tasks and grade them; the same command again resumes")
  .argument("[tasks...]", tasksHelp())
  .action(async (names: string[], flags: RunFlags) => {
    const setup = setupOf(names, flags);
    if (flags.queue === undefined) return runWith(await castOf(setup), setup, flags);
    const { cast, dispatch } = await remoteCast(setup, flags.queue);
    await runWith(cast, setup, flags, dispatch).finally(() => dispatch.close());
  });

for (const [heading, options] of Object.entries(runOptions)) {
  for (const option of options) run.addOption(option.helpGroup(heading));
}

async function runWith(
  cast: Cast,
  setup: Setup,
  flags: RunFlags,
  dispatch?: Dispatch,
): Promise<void> {
  // Wrong usage is refused here, before any folder is made.
  const { jobs } = prepare(cast, flags);
  const unused = cast.agents.some(({ allowance }) => allowance) ? [] : modelFlagsIn(flags);
  if (unused.length > 0) note(`Scripted agents ignore ${listed(unused)}.`);
  const visual = flags.textOnly ? cast.tasks.filter((task) => !needsNoVision(task)) : [];
  if (visual.length > 0)
    note(`Left out, as they need vision: ${listed(visual.map(({ id }) => id))}.`);
  if (flags.dryRun) return dryRun(jobs, cast, flags);

  const folder = RunFolder.create(flags.out);
  const unlock = await lock(folder.path);
  try {
    // Prepared again, since another run may have drawn fresh seeds before the lock was ours.
    const { concurrency, probe: probes } = flags;
    conclude(
      await launch({ ...prepare(cast, flags), setup, cast, folder, concurrency, probes, dispatch }),
      folder,
      flags,
    );
  } finally {
    unlock();
  }
}

function conclude(landing: Landing, folder: RunFolder, flags: RunFlags): void {
  const { attempts, planned, manifest, halt, wasInterrupted } = landing;
  const path = join(folder.path, "report.md");
  if (wasInterrupted) {
    // An earlier launch's report would pass for this one's.
    rmSync(path, { force: true });
    note("Interrupted. The same command resumes.");
    process.exitCode = INTERRUPTED;
    return;
  }
  const manifests = [{ ...manifest, preset: flags.preset ? manifest.preset : undefined }];
  const report = reportOf(attempts, { manifests, planned });
  if (flags.json) printJson({ attempts, ...report });
  else if (!(halt instanceof UsageError))
    print(`${terminalReport(report)}\n\nReport: ${path}\nViewer: errandry view ${flags.out}`);

  // The file covers the whole folder, which may hold other agents' attempts too.
  const whole =
    folder.ids().length > attempts.length || countPlanned(folder) !== planned
      ? readRuns([flags.out])
      : undefined;
  writeWhole(path, `${markdownReport(whole ? reportOf(whole.results, whole) : report)}\n`);

  const hasErrors = report.errors.length > 0;
  if (halt) note("Stopped early. Once that is put right, the same command resumes.");
  else if (hasErrors) note("Some attempts ended in an error. The same command plays them again.");
  process.exitCode = halt instanceof UsageError ? 2 : Number(hasErrors);
}
