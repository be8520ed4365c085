// For tasks that hand the agent a JSON file to fill a form from.

import type { GivenFile } from "../../../../engine/files.ts";
import type { Random } from "../../../../engine/random.ts";
import { type Check, verdict } from "../../../../engine/rubric.ts";
import { folded } from "../../../../engine/words.ts";
import { ofBooking } from "../../search/checks.ts";
import type { Details, LodgingOutcome } from "../../world/model.ts";

export function jsonFile(name: string, value: object): GivenFile {
  return { name, content: `${JSON.stringify(value, null, 2)}\n` };
}

/** In the range that is kept for fiction. */
export function drawPhone(random: Random): string {
  return random.code(`+1 ${random.pick([206, 212, 303, 415, 512, 617, 902])} 555 01##`);
}

/** Letter case, spacing, quotes, a final full stop and the punctuation of numbers are not mistakes. */
export function isSameEntry(typed: string, wanted: string): boolean {
  const isNumber = /^[\d\s+().,$-]+$/.test(wanted);
  const plain = (text: string): string => {
    const words = folded(text)
      .replaceAll("’", "'")
      .replace(/^["'“‘ ]+|["'”. ]+$/g, "");
    // A North American number is whole without its country code.
    return isNumber
      ? words
          .replace(/\.00?(?=\D*$)/, "")
          .replace(/\D/g, "")
          .replace(/^1(?=\d{10}$)/, "")
      : words;
  };
  return plain(typed) === plain(wanted);
}

/** Scores the share of fields that match. */
export function detailsMatch(id: string, wanted: Details, file: string): Check<LodgingOutcome> {
  return ofBooking(id, (_offer, { details }) => {
    const entries = Object.entries(wanted);
    const wrong = entries
      .filter(([name, value]) => !isSameEntry(details[name] ?? "", value))
      .map(([name, value]) => `${name} is "${details[name] ?? ""}" where ${file} has "${value}"`);
    return wrong.length === 0
      ? verdict(true, `every field matches ${file}`)
      : { score: 1 - wrong.length / entries.length, reason: wrong.join("; ") };
  });
}
