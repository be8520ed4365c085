import { basename } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { messageOf } from "../engine/errors.ts";
import { sha256 } from "../engine/hash.ts";
import type { Identity, Result } from "../records/format.ts";
import { isLocked } from "../records/lock.ts";
import { readManifest } from "../records/manifest.ts";
import { countPlanned } from "../records/planned.ts";
import { latestResult } from "../records/record.ts";
import type { RunFolder, Stamp } from "../records/run-folder.ts";
import { agentLabel } from "../runs/report/cells.ts";
import { distinguished, withAddressesJoined } from "../runs/report/grouping.ts";
import { type Overview, type Row, UNSEEN, VIOLATION } from "./data.ts";

interface Entry {
  readonly stamp: Stamp | undefined;
  readonly row?: Row & Pick<Result, "settings">;
  readonly damage?: string;
}

/** A row for each attempt in a folder that may be growing. It rereads only records that changed. */
export class RunIndex {
  private entries = new Map<string, Entry>();

  constructor(private readonly folder: RunFolder) {}

  overview(isServed: boolean): Overview {
    const { folder, entries: earlier } = this;
    this.entries = new Map(
      folder.ids().map((id) => {
        const [stamp, known] = [folder.stampOf(id), earlier.get(id)];
        return [
          id,
          known && isDeepStrictEqual(known.stamp, stamp) ? known : { stamp, ...this.read(id) },
        ];
      }),
    );
    const entries = [...this.entries.values()];
    const launch = isServed && isLocked(folder.path) && readManifest(folder.path).launches.at(-1);
    const progress = launch
      ? { planned: launch.planned, done: launch.kept + this.endedSince(launch.startedAt) }
      : undefined;
    const planned = countPlanned(folder);
    const rows = withAddressesJoined(entries.flatMap(({ row }) => row ?? []));
    return {
      name: basename(folder.path),
      version: sha256(JSON.stringify([progress, planned, entries.map(({ stamp }) => stamp)])),
      isServed,
      progress,
      planned,
      rows: distinguished(rows).map(({ settings, ...row }) => ({
        ...row,
        agent: agentLabel({ ...row, unsandboxed: Number(settings.sandbox === "none") }),
      })),
      damaged: entries.flatMap(({ damage }) => damage ?? []),
    };
  }

  private endedSince(time: string): number {
    const since = Date.parse(time);
    return [...this.entries.values()].filter(
      ({ row, stamp }) => row && row.status !== "unfinished" && (stamp?.changedAt ?? 0) >= since,
    ).length;
  }

  private read(id: string): Omit<Entry, "stamp"> {
    try {
      const record = this.folder.read(id);
      if (!record) return {};
      const result = latestResult(record);
      if (result) return { row: { ...identityOf(result), id, ...marksOf(result) } };
      const blank = {
        endedBy: "",
        points: null,
        reward: null,
        solved: false,
        seconds: null,
        lost: [],
        costs: [],
      };
      return {
        row: {
          ...identityOf(record),
          id,
          ...blank,
          status: "unfinished",
          steps: record.steps.length,
        },
      };
    } catch (error) {
      return { damage: messageOf(error).replace(this.folder.path, ".") };
    }
  }
}

function identityOf({ task, seed, repeat, agent, prompt, interface: name, settings }: Identity) {
  return { task, seed, repeat, agent, prompt, interface: name, settings };
}

function marksOf(result: Result) {
  const { status, endedBy, points, reward, solved, steps, seconds, checks, violations } = result;
  const losses = checks
    .filter(({ score }) => score < 1)
    .map(({ id, weight, score }) => ({ id, cost: Number((weight * (1 - score)).toFixed(3)) }));
  if (result.withheld || checks.some(({ unseen }) => unseen))
    losses.unshift({ id: UNSEEN, cost: 0 });
  if (violations.length > 0) losses.unshift({ id: VIOLATION, cost: 0 });
  const [lost, costs] = [losses.map(({ id }) => id), losses.map(({ cost }) => cost)];
  return { status, endedBy, points, reward, solved: solved === true, steps, seconds, lost, costs };
}
