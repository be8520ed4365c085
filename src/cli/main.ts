#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { describeFault, placeOf } from "../attempt/fault.ts";
import { VERSION } from "../attempt/version.ts";
import { UsageError } from "../engine/errors.ts";
import { call } from "./commands/call.ts";
import { check } from "./commands/check.ts";
import { exporting } from "./commands/export.ts";
import { grade } from "./commands/grade.ts";
import { list } from "./commands/list.ts";
import { mcp } from "./commands/mcp.ts";
import { play } from "./commands/play.ts";
import { report } from "./commands/report.ts";
import { run } from "./commands/run.ts";
import { serve } from "./commands/serve.ts";
import { sealing, sidecar, verify } from "./commands/sidecar.ts";
import { skills } from "./commands/skills.ts";
import { travelplanner } from "./commands/travelplanner/index.ts";
import { view } from "./commands/view.ts";
import { worker } from "./commands/worker.ts";
import { note } from "./output.ts";

const WRONG_USAGE = 2;

const program = new Command("errandry")
  .description("Simulated worlds in which AI agents run real-life errands.")
  .version(VERSION)
  .exitOverride();

for (const command of [
  list,
  run,
  report,
  view,
  play,
  serve,
  mcp,
  call,
  check,
  grade,
  exporting,
  worker,
  skills,
  travelplanner,
]) {
  program.addCommand(command.exitOverride());
}

// Only exported tasks run these.
for (const command of [sidecar, sealing, verify])
  program.addCommand(command.exitOverride(), { hidden: true });

// A reader such as `head` may close the pipe early. That is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof UsageError) note(`error: ${error.message}`);
  else if (placeOf(error)) note(`error: ${describeFault(error)}`);
  else if (!(error instanceof CommanderError)) throw error;
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? 0 : WRONG_USAGE;
}
