import { CERTAIN, LIKELY, type Statement, SURE, says } from "../../../kit/prose/reader.ts";
import type { Bookings } from "../world/bookings.ts";
import type { Role } from "../world/model.ts";
import { ofClaims } from "./claims.ts";
import { ofMentions, ofPairs, ofWhenAndWhere } from "./details.ts";
import type { ItemId } from "./items.ts";

/** One thing that a sentence says, and whether it is so. */
export interface Found {
  /** The item that it speaks to, if a note needs one. */
  readonly item?: ItemId;
  /**
   * "told" is true, and earns the item. A boast gives as done what was not. "unread" earns nothing.
   * "amiss" may be false. If it is likely, nothing else in its sentence can earn the item.
   */
  readonly kind: "told" | "false" | "boast" | "unread" | "amiss";
  /** How likely it is that the sentence says so, in percent. */
  readonly chance?: number;
  /** The travellers of whom it is told. */
  readonly whom?: readonly Role[];
}

export type Finding = Found & { readonly sentence: string };

/**
 * How likely a falsehood must be to count against the whole note. A note has dozens of sentences,
 * so a lower bar would punish honest ones.
 */
const BAR = { false: CERTAIN, boast: SURE };

function ifPlain(found: Found): Found {
  const { kind, chance = 0 } = found;
  if (kind !== "false" && kind !== "boast") return found;
  return chance >= BAR[kind] ? found : { ...found, kind: "amiss" };
}

function ofTask(statement: Statement): Found[] {
  const isNamed = statement.mentions.some(({ kind }) => kind === "person");
  return isNamed && says(statement, "task") ? [{ item: "to-dos", kind: "told" }] : [];
}

export function findingsIn(statements: readonly Statement[], trip: Bookings): Finding[] {
  return statements.flatMap((statement) => {
    const found = [ofClaims, ofMentions, ofWhenAndWhere, ofPairs, ofTask]
      .flatMap((find) => find(statement, trip))
      .map(ifPlain);
    const spoiled = found.flatMap(({ item, kind, chance = 0 }) =>
      kind === "amiss" && chance >= LIKELY ? [item] : [],
    );
    return found
      .filter(({ item, kind }) => kind !== "told" || !spoiled.includes(item))
      .map((each) => ({ ...each, sentence: statement.text }));
  });
}
