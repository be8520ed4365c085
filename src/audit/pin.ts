// What a revision of a task promises not to change, as hashes that the tests hold it to.
import { sha256 } from "../engine/hash.ts";
import type { Task } from "../engine/task.ts";
import { gradeLog, type Variant, variantOf } from "../engine/variant.ts";
import { trial } from "./trial.ts";

const PINNED_SEEDS = ["0", "1", "pinned"];
const SLIPS_PINNED_A_SEED = 2;

export interface Pin {
  readonly revision: number;
  /** The worlds' hashes. This and the rest are by seed. */
  readonly hashes: Readonly<Record<string, string>>;
  readonly instructions: Readonly<Record<string, string>>;
  readonly rubrics: Readonly<Record<string, string>>;
  readonly scores: Readonly<Record<string, string>>;
}

export async function pinOf(task: Task): Promise<Pin> {
  const bySeed = async (
    hashOf: (variant: Variant, turn: number) => string | Promise<string>,
  ): Promise<Record<string, string>> =>
    Object.fromEntries(
      await Promise.all(
        PINNED_SEEDS.map(async (seed, turn) => [seed, await hashOf(variantOf(task, seed), turn)]),
      ),
    );
  return {
    revision: task.revision,
    hashes: await bySeed(({ worldHash }) => worldHash),
    instructions: await bySeed(({ errand }) => fingerprint(errand.instructions)),
    rubrics: await bySeed((variant) => fingerprint(shapeOfRubric(variant))),
    scores: await bySeed(async (variant, turn) => fingerprint(await scoresOn(variant, turn))),
  };
}

/** Numbers are cut to six places, since the last bits of a sum may differ between engines. */
function fingerprint(value: unknown): string {
  const json = JSON.stringify(value, (_key, inner: unknown) =>
    typeof inner === "number" ? inner.toFixed(6) : inner,
  );
  return sha256(json).slice(0, 16);
}

function shapeOfRubric(variant: Variant): unknown {
  const { groups, decidingFacts, knockOnCap } = variant.errand.rubric;
  return {
    groups: groups.map(({ id, role, weight, checks }) => [
      [id, role, weight],
      checks.map((check) => [check.id, check.share ?? 1]),
    ]),
    floors: gradeLog(variant, []).checks.map(({ floor }) => floor),
    decidingFacts,
    knockOnCap,
  };
}

/** Each seed takes its turn at a different few of the slips. Reasons may be reworded freely. */
async function scoresOn(variant: Variant, turn: number): Promise<unknown[]> {
  const { reference, slips } = variant.errand.scripts;
  const chosen = Object.values(slips)
    .filter((_, index) => index % PINNED_SEEDS.length === turn)
    .slice(0, SLIPS_PINNED_A_SEED);
  const scores: unknown[] = [];
  for (const script of [reference, ...chosen.map(({ play }) => play)]) {
    const { points, reward, solved, checks } = (await trial(variant, script)).result;
    scores.push([points, reward, solved, checks.map(({ score }) => score)]);
  }
  return scores;
}
