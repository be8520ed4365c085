import type { Random } from "../../../engine/random.ts";
import type { Pilot } from "../../../engine/script.ts";
import type { Site } from "../../../engine/site.ts";
import type { Visit } from "../../../kit/web/site.ts";
import type { Amenity } from "../world/amenities.ts";
import type { Ground } from "../world/homes.ts";
import type { Card, Market, Offer, Property, Setting, State, Trip } from "../world/model.ts";

export type LodgingVisit = Visit<Setting, State>;

/** What a careful searcher would narrow the results by. */
export interface Narrowing {
  readonly amenities?: readonly Amenity[];
  /** One of the site's `orders`. */
  readonly order?: string;
}

/** A site as tasks use it: its stock, and its steps for scripts. */
export interface BookingSite {
  readonly site: Site<Setting, State>;
  stock(ground: Ground, random: Random): Property[];
  /** The orders that results can be shown in, by their names on the page. The first is the default. */
  readonly orders: Readonly<Record<string, (offers: readonly Offer[]) => Offer[]>>;
  /** From anywhere to the results. */
  search(browser: Pilot, market: Market, trip: Trip, narrowing?: Narrowing): Promise<void>;
  /** From the results to an offer's page. */
  open(browser: Pilot, offer: Offer): Promise<void>;
  lookAtMap(browser: Pilot): Promise<void>;
  /** From an offer's page to its checkout. */
  reserve(browser: Pilot): Promise<void>;
  /** From the checkout to the confirmation. */
  pay(browser: Pilot, card: Card): Promise<void>;
}
