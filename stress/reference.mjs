import { playScript } from "../dist/agents/scripted.js";
import { Attempt } from "../dist/attempt/attempt.js";
import { generateVariant } from "../dist/engine/variant.js";

export const PICTURE = "(picture)";

/** The reference's calls on a variant, and its result, from a play here that draws nothing. */
export async function referencePlay(task, seed) {
  const variant = generateVariant(task, seed);
  const tap = { describe: () => PICTURE };
  const attempt = await Attempt.start(variant, { interface: "text", tap });
  await playScript(attempt, variant.errand.scripts.reference);
  return { task: task.id, seed, result: await attempt.grade(), steps: attempt.record().steps };
}
