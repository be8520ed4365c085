import { playScript } from "../agents/scripted.ts";
import { Attempt } from "../attempt/attempt.ts";
import type { AttemptOptions } from "../attempt/options.ts";
import type { Script } from "../engine/script.ts";
import type { Variant } from "../engine/variant.ts";
import { pictureKey } from "../interfaces/pictures.ts";
import type { Result } from "../records/format.ts";
import type { AttemptRecord } from "../records/record.ts";

export interface Trial {
  readonly result: Result;
  readonly record: AttemptRecord;
}

export const undrawn: NonNullable<AttemptOptions["tap"]> = {
  describe: (picture) => `(picture ${pictureKey(picture)})`,
};

/** Plays under `text` without drawing. Throws if the attempt ends in an error. */
export async function trialBy(
  variant: Variant,
  play: (attempt: Attempt) => Promise<void>,
  tap = undrawn,
): Promise<Trial> {
  const attempt = await Attempt.start(variant, { interface: "text", tap });
  await play(attempt).catch((error: unknown) => attempt.fail(error));
  const result = await attempt.grade();
  attempt.throwAnyFault();
  return { result, record: attempt.record() };
}

export function trial(variant: Variant, script: Script, tap = undrawn): Promise<Trial> {
  return trialBy(variant, (attempt) => playScript(attempt, script), tap);
}

export function lostChecks({ checks }: Result): Result["checks"] {
  return checks.filter(({ score }) => score < 1);
}

/** Why a result is not a perfect one, or undefined if it is. */
export function shortfall(result: Result): string | undefined {
  if (result.solved && result.points === 100 && result.reward === 1) return undefined;
  const lost = lostChecks(result).map(({ id, reason }) => `${id}: ${reason}`);
  const causes = [...lost, ...result.violations, ...(result.withheld ? [result.withheld] : [])];
  return `scores ${result.points} with reward ${result.reward} (${causes.join("; ")})`;
}
