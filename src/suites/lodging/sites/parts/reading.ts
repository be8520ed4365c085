// Reading a site's pages back into details, for an agent that has nothing else to go on.

import { z } from "zod";
import { daysBetween, readDay } from "../../../../engine/dates.ts";
import { must } from "../../../../engine/errors.ts";
import { sum } from "../../../../engine/lists.ts";
import type { Pilot, Searcher } from "../../../../engine/script.ts";
import type { Detail, StayDetails } from "../../constraints/needs.ts";
import { type Amenity, amenities, amenityIds, complaintsAbout } from "../../world/amenities.ts";
import { bedKinds } from "../../world/beds.ts";
import type { Trip } from "../../world/model.ts";

/** What has been read of a stay so far. */
export interface Notes extends Partial<StayDetails> {
  /** The nights alone, before any fee or tax. */
  readonly subtotal?: number;
  /** A total that more may yet be added to. */
  readonly leastTotal?: number;
  readonly isSellingFast?: boolean;
}

/** A listing in the results, or one way to book it on its own page. */
export interface Entry {
  /** Of the link or control that leads on. */
  readonly name: string;
  readonly notes: Notes;
}

export interface Bill {
  readonly total: number;
  readonly service: number;
  readonly tax: number;
}

/** A listing's page after a closer look, with the pictures that were asked for. */
export interface Glimpse extends Pick<Searcher, "picture"> {
  readonly page: string;
}

/** How to read one site. A page comes as the `text` interface words it, less the controls' numbers. */
export interface SiteReader {
  results(page: string, trip: Trip): Entry[];
  /** The link to the next page of results. */
  readonly next: string;
  listing(page: string, trip: Trip): Entry[];
  /** What each of the site's closer looks tells. */
  readonly afterLook?: Readonly<Partial<Record<Detail, (glimpse: Glimpse) => Notes>>>;
  /** From a listing's page to the checkout for one of its entries. */
  choose(browser: Pilot, name: string): Promise<void>;
  bill(page: string): Bill;
}

/** Fails, and does not guess, where a page does not say. */
export function textIn(text: string, pattern: RegExp): string {
  return must(text.match(pattern)?.[1], `${pattern} in "${text.slice(0, 200)}"`);
}

export function numberIn(text: string, pattern: RegExp): number {
  return Number(textIn(text, pattern).replaceAll(",", ""));
}

/** In minor units. */
export function amountIn(text: string, pattern: RegExp): number {
  const amount = textIn(text, pattern);
  return Math.round(numberIn(amount, /([\d,.]+)/) * (/[¥円]/.test(amount) ? 1 : 100));
}

/** "3:00 PM" becomes "15:00". */
export function timeAfter(text: string, words: string): string {
  const time = textIn(text, new RegExp(`${words} (\\d+:\\d\\d [AP]M)`));
  const hour = (Number.parseInt(time, 10) % 12) + (time.endsWith("PM") ? 12 : 0);
  return `${String(hour).padStart(2, "0")}${time.slice(-6, -3)}`;
}

export function addressIn(page: string): string {
  return textIn(page, /^URL: (.*)/m);
}

/** The number in the address of a listing's page. */
export function listingIdIn(page: string): string {
  return textIn(addressIn(page), /\/(\d{8})\b/);
}

export function linkIn(text: string): string {
  return textIn(text, /\[link: (.+?)\]/);
}

export function partsOf(page: string, pattern: RegExp): string[] {
  return page.match(pattern) ?? [];
}

export function ratingIn(text: string, pattern: RegExp, outOf: 5 | 10): number {
  return Math.round((numberIn(text, pattern) * 500) / outOf);
}

/** From "1.24 km from …" or "850 m from …". */
export function metresIn(text: string): number {
  return Math.round(numberIn(text, /([\d.]+) k?m from/) * (/ km from/.test(text) ? 1_000 : 1));
}

/** Those that are listed, less any that a review says is gone. */
export function amenitiesIn(page: string): Amenity[] {
  const lines = page.split("\n");
  return amenityIds.filter(
    (id) =>
      lines.includes(`- ${amenities[id].name}`) &&
      !complaintsAbout(id).some((words) => page.includes(words)),
  );
}

/** What one rate of a hotel includes and allows. */
export function rateTermsIn(text: string, { stay }: Trip): Notes {
  const deadline = readDay(
    text.match(/Free cancellation until .*? on \w+, (\w+ \d+, \d{4})/)?.[1] ?? "",
  );
  return {
    meals: text.includes("Breakfast included") ? "breakfast" : "none",
    refundable: deadline !== undefined,
    freeHours: deadline ? 24 * daysBetween(deadline, stay.checkIn) : Infinity,
  };
}

/** A table of prices ends with the tax and the total. */
export function billIn(page: string): Bill {
  return {
    total: amountIn(page, /^\| Total \(\w+\) \| (\S+)/m),
    tax: amountIn(page, /\| (\S+) \|\n\| Total \(/),
    service: lineOfBill(page, "Service fee"),
  };
}

function lineOfBill(page: string, label: string): number {
  return page.includes(`| ${label} |`) ? amountIn(page, new RegExp(`\\| ${label} \\| (\\S+)`)) : 0;
}

/** What a card in a site's results says of any home. */
export function homeCardNotes(card: string): Notes {
  return {
    kind: textIn(card, /(Apartment|House|Loft|Private room) in /).toLowerCase(),
    bedrooms: numberIn(card, /(\d+) bedroom/),
    refundable: card.includes("Free cancellation"),
  };
}

/** A home's page offers one thing, or nothing if it gives no price. */
export function homeEntries(page: string, name: string, more: Notes = {}): Entry[] {
  if (!page.includes("| Total (")) return [];
  const places = Object.values(bedKinds)
    .filter(({ isProper }) => isProper)
    .flatMap((bed) =>
      partsOf(page, new RegExp(`\\d+ ${bed.name}`, "g")).map(
        (beds) => Number.parseInt(beds, 10) * bed.sleeps,
      ),
    );
  const notes = {
    amenities: amenitiesIn(page),
    bedPlaces: sum(places),
    nightly: amountIn(page, /^\| (\S+) × /m),
    cleaningFee: lineOfBill(page, "Cleaning fee"),
    total: billIn(page).total,
  };
  return [{ name, notes: { ...notes, ...more } }];
}

const routeMap = z.object({ overlays: z.tuple([z.object({ label: z.string() })]) });

export function walkOnMap({ page, picture }: Glimpse): Notes {
  const [{ label }] = routeMap.parse(picture(new RegExp(`/${listingIdIn(page)}/map`))).overlays;
  return { walk: numberIn(label, /([\d,]+) m$/) };
}
