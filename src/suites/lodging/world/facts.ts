import type { Day } from "../../../engine/dates.ts";
import type { Market, Offer } from "./model.ts";
import { nightsFrom, nightsOf, type Stay } from "./stay.ts";

/** The ids under which pages log what they show, and by which graders ask. */
export const facts = {
  /** The city's streets, on any map. */
  streets: (market: Market): string => `streets:${market.streets.city.id}`,
  walk: ({ property }: Offer): string => `walk:${property.id}`,
  price: ({ rate }: Offer): string => `price:${rate.id}`,
  night: ({ room }: Offer, night: Day): string => `night:${room.id}:${night}`,
  calendar: ({ room }: Offer, dayInMonth: Day): string =>
    `calendar:${room.id}:${dayInMonth.slice(0, 7)}`,
  /** Which places are free for exactly these dates. */
  vacancies: ({ checkIn, checkOut }: Stay): string => `vacancies:${checkIn}:${checkOut}`,
  /** Which rooms a hotel has free for exactly these dates. */
  rooms: ({ property }: Offer, { checkIn, checkOut }: Stay): string =>
    `rooms:${property.id}:${checkIn}:${checkOut}`,
  outlines: (market: Market): string => `outlines:${market.streets.city.id}`,
  bathroom: ({ room }: Offer): string => `bathroom:${room.id}`,
  speedTest: ({ property }: Offer): string => `speed-test:${property.id}`,
  chart: (night: Day): string => `chart:${night}`,
  reservation: (code: string): string => `reservation:${code}`,
};

/** Every route by which an agent can learn whether a night is free. */
export function availabilityFacts(offer: Offer, night: Day): string[] {
  return [
    facts.night(offer, night),
    facts.calendar(offer, night),
    facts.vacancies(nightsFrom(night, 1)),
  ];
}

/** What a page tells by pricing a stay. */
export function quoteFacts(offer: Offer, stay: Stay): string[] {
  return [facts.price(offer), ...nightsOf(stay).map((night) => facts.night(offer, night))];
}
