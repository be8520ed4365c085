// A site that searches says what it can show and filter. Any constraint that needs no more works on it.

import type { Pilot } from "../../../engine/script.ts";
import { listed } from "../../../engine/words.ts";
import type { Detail, Need } from "../constraints/needs.ts";
import { type Constraint, detailRanked, type Problem } from "../constraints/problem.ts";
import type { Amenity } from "../world/amenities.ts";
import type { Destination } from "../world/destinations.ts";
import { keyOf } from "../world/filters.ts";
import type { Details, Trip } from "../world/model.ts";
import { formatParty, type Party, partyKindIds } from "../world/party.ts";
import type { BookingSite, Narrowing } from "./booking-site.ts";
import type { Catalogue } from "./parts/catalogue.ts";
import type { SiteReader } from "./parts/reading.ts";
import { ordersOf } from "./parts/search.ts";
import { withUpsets } from "./parts/upsets.ts";

export interface Enquiry extends Narrowing {
  readonly city: string;
  readonly trip: Trip;
}

export interface SearchSite extends BookingSite {
  /** The first page that gives each detail. Those that it never gives are left out. */
  readonly shows: Readonly<Partial<Record<Detail, "results" | "listing" | "checkout">>>;
  /** Those that its listings may have. */
  readonly amenities: readonly Amenity[];
  readonly catalogue: Catalogue;
  readonly reader: SiteReader;
  /** Where it has listings, if not in the usual cities. */
  readonly destinations?: readonly Destination[];
  /** The largest party that it takes, and that enough of its listings sleep. */
  readonly takes: Party;
  readonly payment: "card" | "saved card" | "company account";
  /** Where the checkout asks for the children's ages, the answers that it takes. */
  agesAsDetails?(ages: readonly number[]): Details;
  /** Matches the paths of its checkout pages. */
  readonly checkouts: RegExp;
  /** Whether a listing's page quotes its latest reviews. */
  readonly quotesReviews?: boolean;
  /** Where it has an inbox: opens every thread, and gives what the traveller wrote in them. */
  readSentMessages?(browser: Pilot): Promise<string[]>;
  /** From anywhere to the results. */
  find(browser: Pilot, enquiry: Enquiry): Promise<void>;
}

export function defineSearchSite<Site extends Omit<SearchSite, "search" | "orders">>(
  site: Site,
): Site & SearchSite {
  return {
    ...site,
    site: withUpsets(site.site, site.checkouts),
    orders: ordersOf(site.catalogue),
    search: (browser, market, trip, narrowing) =>
      site.find(browser, { ...narrowing, city: market.streets.city.name, trip }),
  };
}

export function takesParty({ takes }: SearchSite, party: Party): boolean {
  return partyKindIds.every((kind) => party[kind] <= takes[kind]);
}

function canShow(site: SearchSite, { of, has }: Need): boolean {
  return of in site.shows && (of !== "amenities" || site.amenities.some((id) => id === has));
}

export function worksOn(site: SearchSite, { needs }: Constraint): boolean {
  return needs.every((need) => canShow(site, need));
}

/** Why a search cannot be done on a site. */
export function misfit(
  site: SearchSite,
  { trip, constraints, objective }: Problem,
): string | undefined {
  const { name } = site.site;
  if (!takesParty(site, trip.party))
    return `${name} takes ${formatParty(site.takes)} at most, and the trip is for ${formatParty(trip.party)}.`;
  const unshown = [
    ...constraints,
    { ...objective, needs: [{ of: detailRanked(objective) }] },
  ].flatMap(({ id, needs }) =>
    needs
      .filter((need) => !canShow(site, need))
      .map(({ of, has = of }: Need) => `${has}, which ${id} needs`),
  );
  return unshown.length > 0 ? `${name} does not show ${listed(unshown, "or")}.` : undefined;
}

/** The constraint, marked as hidden if this site's results neither show it nor filter by it. */
export function asOn<Kind extends Constraint>(site: SearchSite, constraint: Kind): Kind {
  const { needs, filters = [], adjust, isHidden } = constraint;
  const offered = site.catalogue.groups.flatMap((group) => group.filters.map(keyOf));
  const isInResults =
    needs.every(({ of }) => site.shows[of] === "results") ||
    filters.some((key) => offered.includes(key));
  return isHidden || isInResults || !adjust ? constraint : { ...constraint, isHidden: true };
}
