import { isDeepStrictEqual } from "node:util";
import type { Flip } from "../engine/evidence.ts";
import type { Script } from "../engine/script.ts";
import { type Variant, variantFromWorld } from "../engine/variant.ts";
import type { World } from "../engine/world.ts";
import { pictureKey } from "../interfaces/pictures.ts";
import { trial } from "./trial.ts";

/** All that reaches an agent on a tour: pages as whole markup, tool results, and pictures. */
interface Sights {
  readonly bytes: readonly string[];
  readonly pictures: readonly string[];
}

async function sightsOf(variant: Variant, tour: Script): Promise<Sights> {
  const [bytes, pictures]: [string[], string[]] = [[], []];
  const { record } = await trial(variant, tour, {
    onReply(reply, web) {
      if (reply.kind === "page") bytes.push(reply.html.replaceAll(web.csrfToken, ""));
      if (reply.kind === "redirect") bytes.push(reply.to);
    },
    describe(picture) {
      pictures.push(pictureKey(picture));
      return "(picture)";
    },
  });
  const results = record.steps.map(({ content }) => JSON.stringify(content));
  return { bytes: [record.instruction, ...bytes, ...results], pictures };
}

export async function flipFaults(variant: Variant, flip: Flip<World>): Promise<string[]> {
  const before = await sightsOf(variant, flip.tour);
  const after = await sightsOf(variantFromWorld(variant.task, variant.seed, flip.world), flip.tour);
  const inBytes = !isDeepStrictEqual(before.bytes, after.bytes);
  const inPictures = !isDeepStrictEqual(before.pictures, after.pictures);
  if (!inBytes && !inPictures) return [`changing ${flip.fact} changes nothing that the agent sees`];
  if (flip.pixelsOnly && inBytes)
    return [
      `${flip.fact} shows outside pictures: ${firstDifference(before.bytes.join(), after.bytes.join())}`,
    ];
  return [];
}

function firstDifference(before: string, after: string): string {
  let at = 0;
  while (at < before.length && before[at] === after[at]) at++;
  return JSON.stringify(before.slice(Math.max(0, at - 40), at + 40));
}
