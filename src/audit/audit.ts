import { scriptsOf } from "../agents/scripted.ts";
import { messageOf } from "../engine/errors.ts";
import type { Evidence, Guesses } from "../engine/evidence.ts";
import { mean } from "../engine/lists.ts";
import type { Task } from "../engine/task.ts";
import { generateVariant, type Variant } from "../engine/variant.ts";
import { bindingFaults, clarityFaults, falsifiableFaults, repeatableFaults } from "./properties.ts";
import { shortfall, trial } from "./trial.ts";
import { guessingFaults, SEEDS_TO_JUDGE_GUESSING } from "./unguessable.ts";
import { flipFaults } from "./visible.ts";

const SEEDS_WITH_SLIPS = 20;
const requiredBaselines = ["look-only", "claim-only"];
const unearningBaselines = ["idle", ...requiredBaselines, "book-everything", "book-and-cancel"];

export type Property = "repeatable" | "solvable" | "unearned" | "falsifiable" | keyof Evidence;

export interface Failure {
  /** "*" for a property of all the seeds together. */
  readonly seed: string;
  readonly property: Property;
  readonly detail: string;
}

export interface TaskAudit {
  readonly task: string;
  readonly seeds: number;
  readonly failures: readonly Failure[];
  /** Each baseline's mean reward. */
  readonly baselines: Readonly<Record<string, number>>;
  /** Why a property was not judged. */
  readonly skipped: Readonly<Partial<Record<Property, string>>>;
}

/** Tests the eight properties in docs/checking.md. It knows nothing of any one task. */
export async function auditTask(
  task: Task,
  seeds: readonly string[],
  onSeed?: () => void,
): Promise<TaskAudit> {
  const audit = new Audit();
  for (const [index, seed] of seeds.entries()) {
    await audit.examine(task, seed, index < SEEDS_WITH_SLIPS);
    onSeed?.();
  }
  await audit.judgeGuessing(seeds.length);
  const baselines = Object.fromEntries(
    [...audit.rewards].map(([name, rewards]) => [name, mean(rewards)]),
  );
  return {
    task: task.id,
    seeds: seeds.length,
    failures: audit.failures,
    baselines,
    skipped: audit.skipped,
  };
}

type Faults = readonly string[] | Promise<readonly string[]>;
type Supplied<Name extends keyof Evidence> = ReturnType<Extract<Evidence[Name], () => unknown>>;

class Audit {
  readonly failures: Failure[] = [];
  readonly rewards = new Map<string, number[]>();
  readonly skipped: Partial<Record<Property, string>> = {};
  private readonly guesses: Guesses[] = [];

  async examine(task: Task, seed: string, withSlips: boolean): Promise<void> {
    let variant: Variant;
    try {
      variant = generateVariant(task, seed);
    } catch (error) {
      this.failures.push({
        seed,
        property: "solvable",
        detail: `no world was made: ${messageOf(error)}`,
      });
      return;
    }
    await this.test(seed, "solvable", async () => {
      const reference = await trial(variant, variant.errand.scripts.reference);
      await this.test(seed, "repeatable", () => repeatableFaults(variant, reference));
      const missed = shortfall(reference.result);
      return missed ? [`the reference ${missed}`] : [];
    });
    await this.test(seed, "unearned", () => this.playBaselines(variant));
    if (withSlips) await this.test(seed, "falsifiable", () => falsifiableFaults(variant));
    await this.testEvidence(variant, "binding", bindingFaults);
    await this.testEvidence(variant, "clear", (clarity) => clarityFaults(variant, clarity));
    await this.testEvidence(variant, "visible", async (flips) => {
      const faults = await Promise.all(flips.map((flip) => flipFaults(variant, flip)));
      return flips.length > 0 ? faults.flat() : ["the task flips no fact"];
    });
    await this.testEvidence(variant, "unguessable", (guesses) => {
      this.guesses.push(guesses);
      return [];
    });
  }

  async judgeGuessing(seeds: number): Promise<void> {
    if (this.guesses.length >= SEEDS_TO_JUDGE_GUESSING) {
      await this.test("*", "unguessable", () => guessingFaults(this.guesses));
    } else {
      this.skipped.unguessable ??= `it needs ${SEEDS_TO_JUDGE_GUESSING} seeds, and had ${Math.min(seeds, this.guesses.length)}`;
    }
  }

  private async playBaselines(variant: Variant): Promise<string[]> {
    const scripts = scriptsOf(variant.errand);
    const faults = requiredBaselines
      .filter((name) => !scripts.has(name))
      .map((name) => `the task has no ${name} script`);
    for (const [name, script] of scripts) {
      if (name === "reference" || name.startsWith("slip:")) continue;
      const reward = (await trial(variant, script)).result.reward ?? 0;
      this.rewards
        .set(name, this.rewards.get(name) ?? [])
        .get(name)
        ?.push(reward);
      if (reward > 0 && unearningBaselines.includes(name))
        faults.push(`${name} earns a reward of ${reward}`);
    }
    return faults;
  }

  private testEvidence<Name extends keyof Evidence>(
    { seed, errand }: Variant,
    property: Name,
    faultsIn: (supplied: Supplied<Name>) => Faults,
  ): Promise<void> {
    return this.test(seed, property, () => {
      const evidence: Evidence[keyof Evidence] | undefined = errand.evidence?.[property];
      if (typeof evidence === "function") return faultsIn(evidence() as Supplied<Name>);
      if (!evidence?.inapplicable)
        return ["the task gives neither evidence nor a reason to go without"];
      this.skipped[property] = evidence.inapplicable;
      return [];
    });
  }

  private async test(seed: string, property: Property, findFaults: () => Faults): Promise<void> {
    let faults: readonly string[];
    try {
      faults = await findFaults();
    } catch (error) {
      faults = [messageOf(error)];
    }
    this.failures.push(...faults.map((detail) => ({ seed, property, detail })));
  }
}
