import { z } from "zod";
import { count } from "../../../engine/words.ts";

export const partyKinds = {
  adults: {
    label: "Adults",
    nouns: ["adult", "adults"],
    hint: "Age 13 or above",
    least: 1,
    most: 16,
  },
  children: {
    label: "Children",
    nouns: ["child", "children"],
    hint: "Ages 2 to 12",
    least: 0,
    most: 10,
  },
  infants: { label: "Infants", nouns: ["infant", "infants"], hint: "Under 2", least: 0, most: 5 },
  pets: { label: "Pets", nouns: ["pet", "pets"], hint: "Where the host allows", least: 0, most: 3 },
} as const;

export type PartyKind = keyof typeof partyKinds;
export type Party = Readonly<Record<PartyKind, number>>;

export const partyKindIds = Object.keys(partyKinds) as PartyKind[];

function headCount(kind: PartyKind): z.ZodInt {
  return z.int().min(partyKinds[kind].least).max(partyKinds[kind].most);
}

export const partySchema = z.object({
  adults: headCount("adults"),
  children: headCount("children"),
  infants: headCount("infants"),
  pets: headCount("pets"),
});

export function partyOf(counts: Partial<Party>): Party {
  return { adults: 1, children: 0, infants: 0, pets: 0, ...counts };
}

/** Infants take no bed and pay no fee. */
export function guestCount({ adults, children }: Party): number {
  return adults + children;
}

export function isSameParty(a: Party, b: Party): boolean {
  return partyKindIds.every((kind) => a[kind] === b[kind]);
}

/** ["2 adults", "1 infant"] */
export function partyParts(party: Party): string[] {
  return partyKindIds
    .filter((kind) => party[kind] > 0)
    .map((kind) => count(party[kind], partyKinds[kind].nouns[0], partyKinds[kind].nouns[1]));
}

export function formatParty(party: Party): string {
  return partyParts(party).join(", ");
}
