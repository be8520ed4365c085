import { isDeepStrictEqual } from "node:util";
import { settingsOf } from "../attempt/options.ts";
import { UsageError } from "../engine/errors.ts";
import type { Result } from "../records/format.ts";
import type { Launch } from "../records/manifest.ts";
import { latestResult } from "../records/record.ts";
import { redacted } from "../records/recorder.ts";
import type { RunFolder } from "../records/run-folder.ts";
import type { Cast, Job } from "./plan.ts";

/** How far a folder has come with a list of jobs. */
export interface Standing {
  readonly kept: ReadonlyMap<string, Result>;
  /** Those that failed before come last, so that a lasting fault cannot hold up the rest. */
  readonly waiting: readonly Job[];
  readonly tried: ReadonlyMap<string, Launch["redone"][number]["was"]>;
  /** Why each record that cannot be read was left out. */
  readonly damaged: readonly string[];
}

/** Throws if the folder holds grades that were earned under other settings. */
export function standingOf(jobs: readonly Job[], cast: Cast, folder?: RunFolder): Standing {
  const graded = new Map<string, Result>();
  const tried = new Map<string, "unfinished" | "error">();
  const damaged: string[] = [];
  // Such a record counts as unfinished. If it is played again, it is kept like any earlier try.
  const onDamage = (why: string, id: string): void => {
    damaged.push(why);
    tried.set(id, "unfinished");
  };
  for (const [id, record] of folder?.entries(onDamage) ?? []) {
    const result = record && latestResult(record);
    if (result?.status === "graded") graded.set(id, result);
    else tried.set(id, result ? "error" : "unfinished");
  }
  for (const result of graded.values()) {
    const task = cast.tasks.find(({ id }) => id === result.task);
    if (task && task.revision !== result.revision)
      throw new UsageError(
        `${folder?.path} holds attempts on ${task.id} at revision ${result.revision}, not ${task.revision}, and their grades cannot be mixed with new ones. Use another --out, or resume with the version that began the run. Nothing was changed.`,
      );
    const change = changeSince(result, cast);
    if (change)
      throw new UsageError(
        `${folder?.path} holds attempts by ${result.agent} with ${change}. Resume with the same settings, or use another --out.`,
      );
  }
  const waiting = jobs.filter(({ id }) => !graded.has(id));
  const hasFailed = ({ id }: Job): boolean => tried.get(id) === "error";
  return {
    kept: new Map(
      jobs.flatMap(({ id }) => (graded.has(id) ? [[id, graded.get(id) as Result]] : [])),
    ),
    waiting: [...waiting.filter((job) => !hasFailed(job)), ...waiting.filter(hasFailed)],
    tried,
    damaged,
  };
}

function agentOf(stored: Result, agents: Cast["agents"]): Cast["agents"][number] | undefined {
  return agents.find(
    ({ name, settings }) => name === stored.agent && settings.label === stored.settings.label,
  );
}

/** A server may move, as to another port. Each result keeps the address that it was played at. */
export function movesSince(results: Iterable<Result>, { agents }: Cast): string[] {
  const moves = [...results].flatMap((stored) => {
    const [was, is] = [stored.settings.baseUrl, agentOf(stored, agents)?.settings.baseUrl];
    return was && is && was !== is
      ? `${stored.agent} has moved from ${was} to ${is}. If that is another model, give it a --label.`
      : [];
  });
  return [...new Set(moves)];
}

function changeSince(stored: Result, { tasks, agents, maxSteps }: Cast): string | undefined {
  const agent = agentOf(stored, agents);
  const task = tasks.find(({ id }) => id === stored.task);
  if (!agent) return undefined;
  const given = settingsOf(task ?? {}, { maxSteps, settings: agent.settings });
  const now = redacted(given, agent.redact ?? String);
  // A task that is not in this run may have settings and a step limit of its own.
  const hadOwnLimit = !task && maxSteps === undefined && !("maxSteps" in stored.settings);
  const names = Object.keys(task ? { ...stored.settings, ...now } : now).filter(
    (it) => it !== "baseUrl" && (!hadOwnLimit || it !== "maxSteps"),
  );
  const name = names.find((it) => !isDeepStrictEqual(stored.settings[it] ?? null, now[it] ?? null));
  return name && `${name} ${shown(stored.settings[name])}, not ${shown(now[name])}`;
}

function shown(setting: unknown): string {
  return setting === undefined || setting === null
    ? "unset"
    : JSON.stringify(setting).slice(0, 200);
}
