import { groupBy, sortBy, sum } from "../../engine/lists.ts";
import type { Result } from "../../records/format.ts";
import { gradedIn } from "./figures.ts";
import { grouped, type Key } from "./grouping.ts";
import { tidy } from "./statistics.ts";

export interface Loss extends Key<"task" | "agent" | "prompt" | "interface"> {
  readonly kind: "check" | "violation" | "ending";
  /** A check's id, "violation", or how the attempts ended if not by `finish`. */
  readonly what: string;
  readonly lost: number;
  /** The graded attempts that it applied to. */
  readonly of: number;
  /** For a check: the mean over those attempts, before any cap on knock-on losses. */
  readonly pointsLost: number | null;
  /** The checks that led to it, with how often each did. */
  readonly causes: Readonly<Record<string, number>>;
  /** The commonest reason, and an attempt that shows it. */
  readonly reason: string;
  readonly example: string;
}

interface Instance {
  readonly id: string;
  readonly reason: string;
  readonly cause?: string;
}

/** What went wrong, the costliest first. */
export function lossesOf(results: readonly Result[]): Loss[] {
  const groups = grouped(gradedIn(results), ["task", "agent", "prompt", "interface"]);
  const losses = groups.flatMap(({ key, results: graded }) => {
    const loss = (
      kind: Loss["kind"],
      what: string,
      instances: readonly Instance[],
      of = graded.length,
      pointsLost: number | null = null,
    ): Loss[] => {
      const [[reason, [example]] = ["", []]] = commonestFirst(instances, (it) => it.reason);
      if (!example) return [];
      const causes = commonestFirst(instances, ({ cause = "" }) => cause).flatMap(
        ([cause, { length }]) => (cause ? [[cause, length]] : []),
      );
      const counts = { lost: instances.length, of, pointsLost, causes: Object.fromEntries(causes) };
      return [{ ...key, kind, what, ...counts, reason, example: example.id }];
    };
    const checks = graded.flatMap(({ id, checks }) =>
      checks.map((check) => ({ ...check, check: check.id, id })),
    );
    const violations = graded.flatMap(({ id, violations: [reason] }) =>
      reason === undefined ? [] : [{ id, reason }],
    );
    const unfinished = graded.filter(({ endedBy, solved }) => endedBy !== "finish" && !solved);
    return [
      ...[...groupBy(checks, ({ check }) => check)].flatMap(([check, all]) => {
        const points = sum(all.map(({ weight, score }) => weight * (1 - score))) / all.length;
        const lost = all.filter(({ score }) => score < 1);
        return loss("check", check, lost, all.length, tidy(points));
      }),
      ...loss("violation", "violation", violations),
      ...[...groupBy(unfinished, ({ endedBy }) => endedBy)].flatMap(([endedBy, all]) =>
        loss(
          "ending",
          endedBy,
          all.map(({ id }) => ({ id, reason: "ended without finish" })),
        ),
      ),
    ];
  });
  return sortBy(losses, (loss) => -gravityOf(loss));
}

/** A violation or a limit ranks as a whole attempt lost. Merely stopping costs only its checks. */
function gravityOf({ what, pointsLost, lost, of }: Loss): number {
  return pointsLost ?? (what === "stopped" ? 0 : (100 * lost) / of);
}

function commonestFirst<T>(items: readonly T[], keyOf: (item: T) => string): [string, T[]][] {
  return sortBy([...groupBy(items, keyOf)], ([, { length }]) => -length);
}
