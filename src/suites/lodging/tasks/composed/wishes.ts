// What a composed stay may ask for: a constraint, with the ways in which a client might put it.

import type { Money } from "../../../../engine/money.ts";
import type { Random } from "../../../../engine/random.ts";
import type { Place } from "../../../../kit/maps/city.ts";
import type { Constraint, Decoy } from "../../constraints/problem.ts";
import { asOn, type SearchSite, worksOn } from "../../sites/search-site.ts";
import type { Destination } from "../../world/destinations.ts";
import type { Trip } from "../../world/model.ts";

/** What is settled before any wish is drawn. */
export interface Occasion {
  readonly site: SearchSite;
  readonly destination: Destination;
  readonly trip: Trip;
  /** The middle of the prices that the site has for this trip. */
  readonly typical: { readonly nightly: Money; readonly total: Money };
}

export interface Wish extends Constraint {
  /** As in a note: "crib". */
  readonly terse: string;
  /** Circumstances that call for it, in whole sentences, without asking for it. */
  readonly implied?: string;
  /** An errand has one wish on a topic at most, and none on its objective's. */
  readonly topic: string;
  /** The trip would be unclear without it. */
  readonly isRequired?: boolean;
  readonly decoy?: Decoy;
}

/** False where it would make no sense. Whether the site can show it is asked afterwards. */
export type WishMaker = (occasion: Occasion, random: Random) => Wish | false;

export type Wishes = Readonly<Record<string, WishMaker>>;

/** Each wish takes its key as its id, and chance of its own. */
export function wishFrom(
  wishes: Wishes,
  id: string,
  occasion: Occasion,
  random: Random,
): Wish | false {
  const wish = wishes[id]?.(occasion, random.for(id));
  return !!wish && worksOn(occasion.site, wish) && { ...asOn(occasion.site, wish), id };
}

export function letsHomes({ site }: Pick<Occasion, "site">): boolean {
  return "bedrooms" in site.shows;
}

/** A hot-spring town has only its station. */
export function drawLandmark({ city }: Destination, random: Random): Place {
  return random.pick(city.sights.length > 0 ? city.sights : [city.station]);
}
