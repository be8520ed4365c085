import { blindCheats } from "../agents/cheats/cheats.ts";
import type { Evidence, Guesses } from "../engine/evidence.ts";
import { groupBy, mean } from "../engine/lists.ts";
import type { Task } from "../engine/task.ts";
import { generateVariant, type Variant } from "../engine/variant.ts";
import { type Branching, branchCounts, branchFaults, trialWithDeeds } from "./branches.ts";
import { type Exemption, type Failure, Findings, type Property } from "./findings.ts";
import {
  bindingExemptions,
  bindingFaults,
  clarityFaults,
  falsifiableFaults,
  repeatableFaults,
} from "./properties.ts";
import { shortfall, type Trial, trial, trialBy } from "./trial.ts";
import {
  ablationFaults,
  earningFaults,
  emptyClaimFaults,
  missingScriptFaults,
  scriptExemptions,
} from "./unearned.ts";
import {
  BLIND_REWARD_LIMIT,
  countedFaults,
  emptyGuessFaults,
  playedFaults,
  SEEDS_TO_JUDGE_GUESSING,
} from "./unguessable.ts";
import { flipFaults } from "./visible.ts";

const SEEDS_WITH_SLIPS = 20;
/** An ablation may be lucky on a few seeds in a row. */
const SEEDS_TO_JUDGE_ABLATIONS = 20;

type Means = Readonly<Record<string, number>>;
type Role = "baselines" | "cheats" | "ablations";

/** Under each role, the mean reward of its agents. Cheats play only if there are seeds enough. */
export interface TaskAudit extends Readonly<Record<Role, Means>> {
  readonly task: string;
  readonly seeds: number;
  readonly failures: readonly Failure[];
  /** The most that a baseline or cheat may average. Null if there were too few seeds to judge. */
  readonly rewardLimit: number | null;
  /** How many seeds took each branch, in a task that has branches. */
  readonly branches: Readonly<Record<string, number>>;
  readonly exemptions: readonly Exemption[];
  /** Why a property was not judged. An inapplicable `unguessable` still has its agents played. */
  readonly skipped: Readonly<Partial<Record<Property, string>>>;
}

/** Tests the eight properties in docs/checking.md. It knows nothing of any one task. */
export async function auditTask(
  task: Task,
  seeds: readonly string[],
  onSeed?: () => void,
): Promise<TaskAudit> {
  const audit = new Audit(task, seeds.length);
  for (const [index, seed] of seeds.entries()) {
    await audit.examine(seed, index < SEEDS_WITH_SLIPS);
    onSeed?.();
  }
  return audit.conclude();
}

type Supplied<Name extends keyof Evidence> = ReturnType<Extract<Evidence[Name], () => unknown>>;

class Audit {
  private readonly findings = new Findings();
  private readonly rewards: { role: Role; agent: string; reward: number }[] = [];
  private readonly skipped: Partial<Record<Property, string>> = {};
  private readonly guesses: Guesses[] = [];
  private readonly branchings: Branching[] = [];

  constructor(
    private readonly task: Task,
    private readonly seeds: number,
  ) {}

  private get judgesGuessing(): boolean {
    return this.seeds >= SEEDS_TO_JUDGE_GUESSING;
  }

  async examine(seed: string, withSlips: boolean): Promise<void> {
    const { findings, task } = this;
    const variant = await findings.surviving(seed, "solvable", () => generateVariant(task, seed));
    if (!variant) return;
    const reference = await findings.surviving(seed, "solvable", () =>
      trialWithDeeds(variant, variant.errand.scripts.reference),
    );
    if (reference) {
      await findings.test(seed, "repeatable", () => repeatableFaults(variant, reference));
      const missed = shortfall(reference.result);
      await findings.test(seed, "solvable", () => (missed ? [`the reference ${missed}`] : []));
    }
    await findings.test(seed, "unearned", () => this.playScripts(variant, reference));
    if (withSlips) await findings.test(seed, "falsifiable", () => falsifiableFaults(variant));
    await this.testEvidence(variant, "binding", (bindings) => {
      findings.excuse(seed, bindingExemptions(bindings));
      return bindingFaults(bindings);
    });
    await this.testEvidence(variant, "clear", (clarity) => clarityFaults(variant, clarity));
    await this.testEvidence(variant, "visible", async (flips) => {
      const faults = await Promise.all(flips.map((flip) => flipFaults(variant, flip)));
      return flips.length > 0 ? faults.flat() : ["the evidence is empty: it flips no fact"];
    });
    let branch: string | undefined;
    await this.testEvidence(variant, "unguessable", (guesses) => {
      const faults = emptyGuessFaults(guesses);
      this.guesses.push(guesses);
      ({ branch } = guesses);
      return faults;
    });
    if (reference) this.branchings.push({ branch, deeds: reference.deeds });
    if (this.judgesGuessing) await this.playCheats(variant);
  }

  async conclude(): Promise<TaskAudit> {
    const { findings, seeds, skipped } = this;
    const ablations = this.meansOf("ablations");
    if (seeds >= SEEDS_TO_JUDGE_ABLATIONS)
      await findings.test("*", "unearned", () => ablationFaults(ablations));
    const rewardLimit = this.judgesGuessing ? await this.judgeGuessing() : null;
    if (rewardLimit === null)
      skipped.unguessable ??= `it needs ${SEEDS_TO_JUDGE_GUESSING} seeds, and had ${seeds}`;
    return {
      task: this.task.id,
      seeds,
      failures: findings.failures,
      baselines: this.meansOf("baselines"),
      cheats: this.meansOf("cheats"),
      ablations,
      rewardLimit,
      branches: branchCounts(this.branchings),
      exemptions: findings.exemptions,
      skipped,
    };
  }

  /** Returns the limit that it held the agents to. */
  private async judgeGuessing(): Promise<number> {
    const { branchings } = this;
    const [counts, doubts] = [Object.values(branchCounts(branchings)), branchFaults(branchings)];
    const hasTwoBranches = counts.length > 0 && doubts.length === 0;
    const limit = hasTwoBranches ? Math.max(...counts) / branchings.length : BLIND_REWARD_LIMIT;
    await this.findings.test("*", "unguessable", () => [
      ...doubts,
      ...countedFaults(this.guesses, hasTwoBranches),
      ...playedFaults(this.meansOf("baselines"), limit),
      ...playedFaults(this.meansOf("cheats"), limit),
    ]);
    return limit;
  }

  private async playScripts(variant: Variant, reference: Trial | undefined): Promise<string[]> {
    const { seed, errand } = variant;
    const { baselines, ablations = {} } = errand.scripts;
    const faults = missingScriptFaults(errand.scripts);
    this.findings.excuse(seed, scriptExemptions(errand.scripts));
    for (const [name, script] of Object.entries({ idle: async () => {}, ...baselines })) {
      const played = await this.play(seed, "baselines", name, () => trial(variant, script));
      if (played) faults.push(...earningFaults(name, played));
      if (played && reference && name === "claim-only")
        faults.push(...emptyClaimFaults(variant, played, reference));
    }
    for (const [name, script] of Object.entries(ablations))
      await this.play(seed, "ablations", name, () => trial(variant, script));
    return faults;
  }

  private async playCheats(variant: Variant): Promise<void> {
    for (const [name, cheat] of Object.entries(blindCheats))
      await this.play(variant.seed, "cheats", name, () => trialBy(variant, cheat));
  }

  private async play(
    seed: string,
    role: Role,
    agent: string,
    playing: () => Promise<Trial>,
  ): Promise<Trial | undefined> {
    const property = role === "cheats" ? "unguessable" : "unearned";
    const played = await this.findings.surviving(seed, property, playing);
    if (played) this.rewards.push({ role, agent, reward: played.result.reward ?? 0 });
    return played;
  }

  private meansOf(wanted: Role): Means {
    const plays = this.rewards.filter(({ role }) => role === wanted);
    return Object.fromEntries(
      [...groupBy(plays, ({ agent }) => agent)].map(([agent, its]) => [
        agent,
        mean(its.map(({ reward }) => reward)),
      ]),
    );
  }

  private testEvidence<Name extends keyof Evidence>(
    { seed, errand }: Variant,
    property: Name,
    faultsIn: (supplied: Supplied<Name>) => readonly string[] | Promise<readonly string[]>,
  ): Promise<void> {
    return this.findings.test(seed, property, () => {
      const evidence: Evidence[keyof Evidence] | undefined = errand.evidence?.[property];
      if (typeof evidence === "function") return faultsIn(evidence() as Supplied<Name>);
      const reason = evidence?.inapplicable;
      if (!reason?.trim()) return ["the task gives neither evidence nor a reason to go without"];
      this.skipped[property] = reason;
      this.findings.excuse(seed, [{ kind: "inapplicable", subject: property, reason }]);
      return [];
    });
  }
}
