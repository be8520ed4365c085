import { groupBy, mean, range, sum } from "../../engine/lists.ts";

/** A mean, with what is needed for its interval. `variance` is NaN when it rests on one seed. */
export interface Estimate {
  readonly mean: number;
  /** Of the mean, not of the values. */
  readonly variance: number;
  readonly degreesOfFreedom: number;
}

export type Interval = readonly [low: number, high: number];

export interface Observation {
  readonly task: string;
  readonly seed: string;
  readonly value: number;
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return mean(sorted.slice((sorted.length - 1) >> 1, (sorted.length >> 1) + 1));
}

function groups<T>(items: readonly T[], keyOf: (item: T) => string): T[][] {
  return [...groupBy(items, keyOf).values()];
}

/**
 * Repeats on one seed are not independent, so each seed counts once, by its mean. Tasks are a fixed
 * list and not a sample, so each has equal weight and only its seeds vary.
 */
export function estimate(observations: readonly Observation[]): Estimate {
  return average(
    groups(observations, ({ task }) => task).map((ofTask) => {
      const seeds = groups(ofTask, ({ seed }) => seed).map((repeats) =>
        mean(repeats.map(({ value }) => value)),
      );
      const [centre, degreesOfFreedom] = [mean(seeds), seeds.length - 1];
      const squares = sum(seeds.map((value) => (value - centre) ** 2));
      return {
        mean: centre,
        variance: squares / degreesOfFreedom / seeds.length,
        degreesOfFreedom,
      };
    }),
  );
}

/** The equal-weight mean of independent estimates, with Welch and Satterthwaite's degrees of freedom. */
export function average(parts: readonly Estimate[]): Estimate {
  const total = sum(parts.map(({ variance }) => variance));
  const doubt = sum(parts.map((part) => part.variance ** 2 / part.degreesOfFreedom));
  return {
    mean: mean(parts.map((part) => part.mean)),
    variance: total / parts.length ** 2,
    degreesOfFreedom: doubt > 0 ? total ** 2 / doubt : Infinity,
  };
}

const SMALL_SAMPLE_T = [12.7062, 4.3027, 3.1824, 2.7764, 2.5706, 2.4469, 2.3646, 2.306, 2.2622];

/** The 97.5th percentile of Student's t. Beyond the table, its series is good to three decimals. */
export function criticalT(degreesOfFreedom: number): number {
  const n = Math.max(Math.floor(degreesOfFreedom + 1e-9), 1);
  return SMALL_SAMPLE_T[n - 1] ?? 1.959964 + 2.372271 / n + 2.822499 / n ** 2 + 2.55585 / n ** 3;
}

/** A 95% interval, cut to the values that are possible. */
export function intervalOf(of: Estimate, [least, most]: Interval): Interval | null {
  if (Number.isNaN(of.variance)) return null;
  const reach = criticalT(of.degreesOfFreedom) * Math.sqrt(of.variance);
  return [tidy(Math.max(of.mean - reach, least)), tidy(Math.min(of.mean + reach, most))];
}

/**
 * Wilson's 95% interval for a share, which keeps its width when all or none are solved. Each seed
 * is one trial, however often it was repeated, and each task has equal weight.
 */
export function shareInterval(share: number, seedsPerTask: readonly number[]): Interval {
  const trials = seedsPerTask.length ** 2 / sum(seedsPerTask.map((seeds) => 1 / seeds));
  const pull = criticalT(Infinity) ** 2 / trials;
  const centre = (share + pull / 2) / (1 + pull);
  const reach = Math.sqrt(pull * share * (1 - share) + pull ** 2 / 4) / (1 + pull);
  return [tidy(centre - reach), tidy(centre + reach)];
}

/** The chance that `k` of `n` attempts, drawn without replacement, all come from some `chosen`. */
export function chanceOfAll(chosen: number, n: number, k: number): number {
  return range(k).reduce((chance, at) => (chance * Math.max(chosen - at, 0)) / (n - at), 1);
}

/** Drops the noise of floating-point sums, which depends on their order. */
export function tidy(value: number): number {
  return Math.round(value * 1e6) / 1e6 + 0;
}
