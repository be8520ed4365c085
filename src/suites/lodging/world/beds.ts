import { groupBy, sum } from "../../../engine/lists.ts";
import { count } from "../../../engine/words.ts";

export const bedKinds = {
  king: { name: "king bed", sleeps: 2, isProper: true },
  queen: { name: "queen bed", sleeps: 2, isProper: true },
  double: { name: "double bed", sleeps: 2, isProper: true },
  single: { name: "single bed", sleeps: 1, isProper: true },
  futon: { name: "futon", sleeps: 1, isProper: true },
  sofa: { name: "sofa bed", sleeps: 2, isProper: false },
  air: { name: "air bed", sleeps: 1, isProper: false },
} as const;

export type Bed = keyof typeof bedKinds;

/** Where people sleep: a list of beds for each bedroom, and any in the living room. */
export interface Sleeping {
  readonly bedrooms: readonly (readonly Bed[])[];
  readonly livingRoom: readonly Bed[];
}

export function bedsIn({ bedrooms, livingRoom }: Sleeping): Bed[] {
  return [...bedrooms.flat(), ...livingRoom];
}

/** Each room that has a bed in it. */
export function sleepingAreas({
  bedrooms,
  livingRoom,
}: Sleeping): { name: string; beds: readonly Bed[] }[] {
  return [
    ...bedrooms.map((beds, index) => ({ name: `Bedroom ${index + 1}`, beds })),
    { name: "Living room", beds: livingRoom },
  ].filter(({ beds }) => beds.length > 0);
}

export function placesIn(beds: readonly Bed[]): number {
  return sum(beds.map((bed) => bedKinds[bed].sleeps));
}

/** The fields of a room that follow from its beds. */
export function sleepingIn(
  bedrooms: Sleeping["bedrooms"],
  livingRoom: readonly Bed[] = [],
): Sleeping & { readonly sleeps: number } {
  return { bedrooms, livingRoom, sleeps: placesIn(bedsIn({ bedrooms, livingRoom })) };
}

/** "1 queen bed, 2 single beds" */
export function formatBeds(beds: readonly Bed[]): string {
  return [...groupBy(beds, (bed) => bed)]
    .map(([bed, all]) => count(all.length, bedKinds[bed].name))
    .join(", ");
}
