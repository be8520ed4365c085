// The commands that an exported task runs: its world, the end of its attempt, and its verifier.

import { existsSync, lstatSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import { Attempt } from "../../attempt/attempt.ts";
import { marksOf } from "../../attempt/result.ts";
import { catalog } from "../../catalog.ts";
import { messageOf, must, UsageError } from "../../engine/errors.ts";
import { MAX_FILE_LENGTH } from "../../engine/files.ts";
import { findTask } from "../../engine/levels.ts";
import type { LogEntry } from "../../engine/log.ts";
import { gradeLog, type Variant, variantOf } from "../../engine/variant.ts";
import { seal, sealRequested } from "../../export/seal.ts";
import {
  AGENT_PATH,
  ATTEMPT_ID,
  MODULE_FILE,
  VARIANT_FILE,
  type VariantFile,
  variantFileSchema,
} from "../../export/variant-file.ts";
import { RunFolder } from "../../records/run-folder.ts";
import { writeWhole } from "../../records/writing.ts";
import { listen } from "../../server/listen.ts";
import { portOption } from "../options.ts";
import { interrupted, print } from "../output.ts";
import { selectTask } from "../select.ts";

async function variantIn(folder: string): Promise<{ asked: VariantFile; variant: Variant }> {
  let asked: VariantFile;
  try {
    asked = variantFileSchema.parse(JSON.parse(readFileSync(join(folder, VARIANT_FILE), "utf8")));
  } catch (error) {
    throw new UsageError(`Cannot read ${join(folder, VARIANT_FILE)}: ${messageOf(error)}`);
  }
  const module = join(folder, MODULE_FILE);
  const tasks = existsSync(module) ? [await selectTask(module)] : catalog;
  const variant = variantOf(findTask(tasks, asked.task), asked.seed);
  if (variant.worldHash !== asked.worldHash)
    throw new UsageError(
      "This Errandry makes another world from the seed than the one that was exported.",
    );
  return { asked, variant };
}

interface SidecarFlags {
  readonly state: string;
  readonly host: string;
  readonly port: number;
  readonly untilSealed?: boolean;
}

export const sidecar = new Command("sidecar")
  .description("serve an exported task's one attempt, with only the agent's routes")
  .argument("<dir>", `the folder of its ${VARIANT_FILE}`)
  .requiredOption("--state <dir>", "where the record goes")
  .option("--host <host>", "the address to listen on", "127.0.0.1")
  .addOption(portOption(8000))
  .option("--until-sealed", "count it as a failure to be stopped before the attempt has ended")
  .action(async (path: string, { state, host, port, untilSealed }: SidecarFlags) => {
    const { asked, variant } = await variantIn(path);
    const folder = RunFolder.create(state);
    if (folder.ids().length > 0)
      throw new UsageError(
        `${state} holds an attempt already, and a restart would give the agent a second try.`,
      );
    const attempt = await Attempt.start(variant, {
      id: ATTEMPT_ID,
      prompt: asked.prompt,
      interface: asked.interface,
      settings: { shell: true },
      folder,
    });
    const request = sealRequested(folder);
    const { soleAttemptApp } = await import("../../server/app.ts");
    const [server, stopped] = [
      await listen(soleAttemptApp(attempt), { host, port }),
      interrupted(),
    ];
    print(JSON.stringify({ agentUrl: `${server.url}${AGENT_PATH}` }));
    // A failure is written at once, so that the verifier reports it and does not grade what came before.
    const wasStopped = await Promise.race([stopped.then(() => true), request, attempt.whenOver]);
    if (wasStopped && untilSealed) attempt.fail(new Error("It was stopped during the attempt."));
    await attempt.grade();
    await stopped;
    await server.close();
  });

async function sealed(state: string): Promise<RunFolder> {
  const folder = RunFolder.open(state);
  if (!folder.read(ATTEMPT_ID))
    throw new UsageError(`${state} holds no record, so there is nothing to grade.`);
  if (!(await seal(folder)))
    throw new UsageError("The world died during the attempt, so there is no reward.");
  return folder;
}

export const sealing = new Command("seal")
  .description("have an exported task's world end its attempt as it stands")
  .requiredOption("--state <dir>", "where the record is")
  .action(async ({ state }: { state: string }) => {
    await sealed(state);
  });

/** The agent can write to this folder, so a link or an oversized file counts as none. */
function filesIn(folder: string, { errand }: Variant): LogEntry[] {
  return (errand.files?.writable ?? []).flatMap(({ name }): LogEntry[] => {
    const stats = lstatSync(join(folder, name), { throwIfNoEntry: false });
    return stats?.isFile() && stats.size <= MAX_FILE_LENGTH
      ? [{ type: "file", name, text: readFileSync(join(folder, name), "utf8") }]
      : [];
  });
}

export const verify = new Command("verify")
  .description("replay an exported task's record, and write its reward")
  .argument("<dir>", `the folder of its ${VARIANT_FILE}`)
  .requiredOption("--state <dir>", "where the record is")
  .requiredOption("--out <dir>", "where reward.json and result.json go")
  .option("--files <dir>", "a folder in which the agent may have left its files")
  .action(
    async (path: string, { state, out, files }: { state: string; out: string; files?: string }) => {
      rmSync(join(out, "reward.json"), { force: true });
      const { variant } = await variantIn(path);
      const record = must((await sealed(state)).read(ATTEMPT_ID), "the record");
      if (record.worldHash !== variant.worldHash)
        throw new UsageError(`The record in ${state} is of another world.`);
      if (record.result?.status === "error")
        throw new UsageError(`The world failed, so there is no reward: ${record.result.error}`);

      const marks = marksOf(
        gradeLog(variant, [...record.log, ...(files ? filesIn(files, variant) : [])]),
      );
      const { id, task, revision, seed, repeat, prompt, agent, worldHash, settings } = record;
      const identity = {
        id,
        task,
        revision,
        seed,
        repeat,
        prompt,
        interface: record.interface,
        agent,
        worldHash,
        settings,
      };
      const result = {
        ...identity,
        endedBy: record.result?.endedBy ?? "stopped",
        steps: record.steps.length,
        ...marks,
      };
      mkdirSync(out, { recursive: true });
      writeWhole(join(out, "result.json"), `${JSON.stringify(result, null, 2)}\n`);
      writeWhole(join(out, "reward.json"), `${JSON.stringify({ reward: marks.reward })}\n`);
      print(`Reward ${marks.reward}, with ${marks.points} points.`);
    },
  );
