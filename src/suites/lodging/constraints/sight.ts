// What an agent must have been shown of an offer, to know that it is right and not just hope so.
import type { Verdict } from "../../../engine/rubric.ts";
import { listed } from "../../../engine/words.ts";
import type { OfferFact } from "../world/facts.ts";
import type { Offer } from "../world/model.ts";

export interface Sight {
  /** Comes before a property's name: "the house rules of". */
  readonly name: string;
  /** One route is enough, if all its facts were shown. */
  readonly routes: readonly (readonly OfferFact[])[];
}

/** Each route is a fact, or a list of facts that tell it together. */
export function sightOf(
  name: string,
  ...routes: readonly (OfferFact | readonly OfferFact[])[]
): Sight {
  return { name, routes: routes.map((route) => [route].flat()) };
}

export function wasSeen({ routes }: Sight, offer: Offer, shown: ReadonlySet<string>): boolean {
  return routes.some((route) => route.every((fact) => shown.has(fact(offer))));
}

/** The verdict, which earns no reward if one of these sights of one of these offers was missed. */
export function needingSight(
  verdict: Verdict,
  sights: readonly Sight[],
  offers: readonly Offer[],
  shown: ReadonlySet<string>,
): Verdict {
  const missed = offers.flatMap((offer) =>
    sights
      .filter((sight) => !wasSeen(sight, offer, shown))
      .map(({ name }) => `${name} ${offer.property.name}`),
  );
  return missed.length > 0 ? { ...verdict, unseen: listed([...new Set(missed)]) } : verdict;
}
