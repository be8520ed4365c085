import type { Money } from "../../../engine/money.ts";
import type { Random } from "../../../engine/random.ts";
import type { Pilot } from "../../../engine/script.ts";
import type { Site } from "../../../engine/site.ts";
import type { Place } from "../../../kit/maps/city.ts";
import type { Visit } from "../../../kit/web/site.ts";
import type { Detail, Need } from "../constraints/needs.ts";
import type {
  Card,
  Details,
  Market,
  Offer,
  Property,
  Setting,
  State,
  Trip,
} from "../world/model.ts";
import type { Party } from "../world/party.ts";
import type { Locality } from "../world/stock.ts";

export type LodgingVisit = Visit<Setting, State>;

/** What a careful searcher would narrow the results by. A site uses the parts that it offers. */
export interface Narrowing {
  /** Keys from `world/filters.ts`. */
  readonly filters?: readonly string[];
  readonly near?: Pick<Place, "name">;
  /** One of the site's `orders`. */
  readonly order?: string;
}

/** How a script completes a booking. */
export interface Checkout {
  /** Without one, it takes the site's way of booking with no card. */
  readonly card?: Card;
  /** What the page must show before anything is booked. */
  readonly total?: Money;
  readonly details?: Details;
  /** Who was searched for, where the checkout asks about each of them. */
  readonly party?: Party;
  /** The address of the site's list of bookings, to look at if a payment times out. */
  readonly bookingsAt?: string;
}

/** Results as a page lists them: each property once, by its cheapest offer. */
export type Order = (offers: readonly Offer[], trip: Trip, near?: Place) => Offer[];

/** Where a site keeps its reservations, and what their codes look like. */
export interface Ledger {
  readonly path: `/${string}`;
  readonly codePattern: string;
}

/** From a listing's page, opens what shows a detail. It ends on that page again, unless it takes time. */
export type CloserLook = (
  browser: Pilot,
  about: { readonly room: string; readonly need: Need },
) => Promise<void>;

/** A site as tasks use it: its stock, and its steps for scripts. */
export interface BookingSite {
  readonly site: Site<Setting, State>;
  readonly ledger: Ledger;
  stock(locality: Locality, random: Random): Property[];
  /** By their names on the page. The first is the default. */
  readonly orders: Readonly<Record<string, Order>>;
  /** From anywhere to the results. */
  search(browser: Pilot, market: Market, trip: Trip, narrowing?: Narrowing): Promise<void>;
  /** From the results to an offer's page. */
  open(browser: Pilot, offer: Offer): Promise<void>;
  /** On the results or an offer's page, where the site has a map there. */
  lookAtMap?(browser: Pilot): Promise<void>;
  /** For the details that are behind a click, or in a picture. */
  readonly closerLooks?: Readonly<Partial<Record<Detail, CloserLook>>>;
  /** From an offer's page to its checkout. */
  reserve(browser: Pilot, offer: Offer): Promise<void>;
  /** From the checkout to the confirmation. */
  pay(browser: Pilot, checkout: Checkout): Promise<void>;
  /** From the confirmation, where the site does not do it the usual way. */
  cancel?(browser: Pilot): Promise<void>;
}

/** From a reservation's page, the usual way. It cancels all the rooms that were booked together. */
export async function cancelShown(browser: Pilot): Promise<void> {
  await browser.click("link", /^Cancel \w+$/);
  await browser.click("button", "Yes, cancel it");
}

export function cancelStay(site: BookingSite, browser: Pilot): Promise<void> {
  return (site.cancel ?? cancelShown)(browser);
}

export async function bookStay(
  site: BookingSite,
  browser: Pilot,
  offer: Offer,
  trip: Trip,
  card: Card,
): Promise<void> {
  await site.search(browser, offer.market, trip);
  await site.open(browser, offer);
  await site.reserve(browser, offer);
  await site.pay(browser, { card });
}
