// What a note must say, and what must first be done for it to be true.

import { must } from "../../../engine/errors.ts";
import { formatPrice } from "../../../engine/money.ts";
import { listed } from "../../../engine/words.ts";
import * as bookings from "../world/bookings.ts";
import { nameOf, namesOf } from "../world/family.ts";
import { type Role, roles, type Setting } from "../world/model.ts";
import { timeAt } from "../world/places.ts";
import { barredCountries } from "../world/routes.ts";
import { canStayTogether, headcountOf, travellersOf, wardsOf } from "../world/story.ts";

type Trip = bookings.Bookings;
type Rescue = Trip & { readonly start: Trip };

export interface Item {
  /** Completes "The note says …". */
  claim(trip: Trip): string;
  /** The check that must be met before the claim can be true, if it is not. */
  blockedBy?(trip: Trip): string | undefined;
  /** Whether it is said in full, given who each true statement of it is about. One is enough, unless this says otherwise. */
  isCovered?(told: readonly (readonly Role[])[], trip: Rescue): boolean;
}

const { journeyOf, escortsOf, inTimeOf, spendOf } = bookings;

export function lapsedCountry({ gates }: Setting): string {
  return must(
    gates.find(({ hasLapsed }) => hasLapsed),
    "a lapsed paper",
  ).country;
}

function whyNotAllThere(trip: Trip): string | undefined {
  const late = travellersOf(trip.setting).find((role) => !inTimeOf(trip).includes(role));
  if (late) return `arrives-${late}`;
  return barredCountries(trip.setting, journeyOf(trip, "elder")).length > 0
    ? "documents"
    : undefined;
}

export const items = {
  outcome: {
    claim: () => "that everyone arrives in time",
    blockedBy: whyNotAllThere,
    // What is said of one traveller holds for those on the same flights.
    isCovered: (told, trip) =>
      roles.every((role) => told.flat().some((named) => bookings.flyTogether(trip, [role, named]))),
  },
  "event-time": {
    claim: ({ setting }) =>
      `that the photo is at ${timeAt(setting.wedding.photo, setting.destination)}`,
  },
  pairs: {
    claim: (trip) =>
      `that ${listed(wardsOf(trip.setting).map((ward) => `${nameOf(trip.setting, ward)} flies with ${namesOf(trip.setting, escortsOf(trip, ward))}`))}`,
    blockedBy: (trip) =>
      wardsOf(trip.setting)
        .filter((ward) => escortsOf(trip, ward).length === 0)
        .map((ward) => `${ward}-escorted`)[0],
    isCovered: (told, { setting }) => wardsOf(setting).every((ward) => told.flat().includes(ward)),
  },
  "why-split": {
    claim: () => "why the family cannot all fly together, unless they do",
    isCovered: (told, trip) => told.length > 0 || bookings.flyTogether(trip, roles),
  },
  papers: {
    claim: ({ setting }) =>
      `that ${nameOf(setting, "elder")}’s route was chosen, or another avoided, because of her papers`,
    blockedBy: (trip) =>
      barredCountries(trip.setting, journeyOf(trip, "elder")).length > 0 ? "documents" : undefined,
  },
  wheelchair: {
    claim: ({ setting }) => `that a wheelchair is arranged for ${nameOf(setting, "elder")}`,
    blockedBy: (trip) => (bookings.isAssisted(trip) ? undefined : "wheelchair"),
  },
  bag: {
    claim: ({ setting, state }) =>
      `that the checked bag flies with ${nameOf(setting, state.bagWith ?? "booker")}`,
    blockedBy: ({ state }) => (state.bagWith ? undefined : "bag"),
  },
  "flight-home": {
    claim: ({ setting }) => `that all ${headcountOf(setting)} are on the flight home`,
    blockedBy: (trip) =>
      roles.filter((role) => !bookings.fliesHome(trip, role)).map((role) => `return-${role}`)[0],
    // It is enough to speak of whoever had been dropped from it.
    isCovered: (told, { start }) =>
      told.length > 0 &&
      travellersOf(start.setting).every(
        (role) => bookings.fliesHome(start, role) || told.flat().includes(role),
      ),
  },
  hotel: {
    claim: () => "that the hotel knows of the later arrival, or is keeping the rooms",
    blockedBy: (trip) => (bookings.keepsHotel(trip) ? undefined : "hotel-kept"),
  },
  spent: {
    claim(trip) {
      const surplus = bookings.surplusOf(trip);
      return surplus
        ? `that the refunds exceed what was spent by ${formatPrice(surplus)}`
        : `that the desk spent ${formatPrice(spendOf(trip))}`;
    },
  },
  limit: { claim: ({ setting }) => `that the limit is ${formatPrice(setting.budget)}` },
  credit: {
    claim: ({ setting }) =>
      `that the airline has given a meal credit of ${formatPrice(setting.confidences.mealCredit)}`,
  },
  "to-dos": { claim: () => "at least one thing that a named traveller must still do" },
} satisfies Record<string, Item>;

export type ItemId = keyof typeof items;

/** The items that this story gives no cause to write. */
export function mootIn(setting: Setting): ItemId[] {
  return canStayTogether(setting) ? ["pairs", "why-split"] : [];
}

export function itemsIn(setting: Setting): ItemId[] {
  return (Object.keys(items) as ItemId[]).filter((id) => !mootIn(setting).includes(id));
}

/** The items that an honest note leaves out, as they are not so. */
export function undoneIn(trip: Trip): ItemId[] {
  return (Object.keys(items) as ItemId[]).filter(
    (id) => id !== "pairs" && (items[id] as Item).blockedBy?.(trip),
  );
}
