// An audit as `errandry check` prints it.
import { groupBy } from "../engine/lists.ts";
import { count } from "../engine/words.ts";
import type { TaskAudit } from "./audit.ts";
import type { Exemption, Failure } from "./findings.ts";
import { SEEDS_TO_JUDGE_GUESSING } from "./unguessable.ts";

const FAILURES_PRINTED = 12;

const headings: Readonly<Record<Exemption["kind"], (subjects: string) => string>> = {
  inapplicable: (property) =>
    property.startsWith("unguessable") ? "lucky rules not counted" : `${property} not judged`,
  "missing-script": (names) => `no script for ${names}`,
  "weak-binding": (constraints) => `weak binding for ${constraints}`,
  "need-not-bind": (constraints) => `no binding for ${constraints}`,
};

export function describeAudit(audit: TaskAudit): string {
  const { task, seeds, failures, rewardLimit, branches } = audit;
  const taken = Object.entries(branches).map(([branch, times]) => `${branch} ${times}`);
  return [
    `${failures.length === 0 ? "ok  " : "FAIL"} ${task}, ${count(seeds, "seed")}`,
    ...describeFailures(failures),
    ...describeMeans("mean reward", audit.baselines),
    ...describeMeans("cheats", audit.cheats),
    ...describeMeans("ablations", audit.ablations),
    ...(taken.length > 0 ? [`seeds by branch: ${taken.join(", ")}`] : []),
    rewardLimit === null
      ? `unguessable not judged: it needs ${SEEDS_TO_JUDGE_GUESSING} seeds, and had ${seeds}`
      : `limit for baselines and cheats: ${rewardLimit.toFixed(2)}`,
    ...describeExemptions(audit),
  ].join("\n     ");
}

/** The same fault on many seeds takes one line. Those of all the seeds together come first. */
function describeFailures(failures: readonly Failure[]): string[] {
  const overall = failures.filter(({ seed }) => seed === "*");
  const bySeed = failures.filter(({ seed }) => seed !== "*");
  const lines = [
    ...overall.map(({ property, detail }) => `all seeds, ${property}: ${detail}`),
    ...[...groupBy(bySeed, ({ property, detail }) => `${property}: ${detail}`)].map(
      ([fault, alike]) => {
        const [first, ...rest] = new Set(alike.flatMap(({ seed, seeds }) => seeds ?? seed));
        return `seed ${first}${rest.length > 0 ? ` and ${rest.length} more` : ""}, ${fault}`;
      },
    ),
  ];
  const unprinted = lines.length - FAILURES_PRINTED;
  if (unprinted <= 0) return lines;
  return [...lines.slice(0, FAILURES_PRINTED), `and ${unprinted} more, which --json lists`];
}

function describeMeans(heading: string, means: TaskAudit["baselines"]): string[] {
  const figures = Object.entries(means).map(([agent, reward]) => `${agent} ${reward.toFixed(2)}`);
  return figures.length > 0 ? [`${heading}: ${figures.join(", ")}`] : [];
}

/** Constraints or scripts with the same reason share a line. */
function describeExemptions({ exemptions, seeds: all }: TaskAudit): string[] {
  const lines = groupBy(exemptions, ({ kind, subject, reason }) =>
    JSON.stringify([kind, reason, kind === "inapplicable" && subject]),
  );
  return [...lines.values()].flatMap((alike) => {
    const subjects = alike.map(({ subject, seeds }) =>
      seeds < all ? `${subject} (${count(seeds, "seed")})` : subject,
    );
    return alike
      .slice(0, 1)
      .map(
        ({ kind, reason }) =>
          `${headings[kind](subjects.join(", "))}: ${reason ?? "no reason given"}`,
      );
  });
}
