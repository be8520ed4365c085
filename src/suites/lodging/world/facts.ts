import type { Day } from "../../../engine/dates.ts";
import type { Place } from "../../../kit/maps/city.ts";
import type { Amenity } from "./amenities.ts";
import type { Market, Offer } from "./model.ts";
import { nightsFrom, nightsOf, type Stay } from "./stay.ts";

/** The ids under which pages log what they show, and by which graders ask. */
export const facts = {
  /** The city's streets, on any map. */
  streets: (market: Market): string => `streets:${market.streets.city.id}`,
  walk: ({ property }: Offer): string => `walk:${property.id}`,
  /** In a straight line, as a figure. */
  distance: ({ property }: Offer, from: Place): string => `distance:${property.id}:${from.name}`,
  /** Its place on a map of results. Only the map's pictures show what lies around it. */
  pin: ({ property }: Offer): string => `pin:${property.id}`,
  kind: ({ property }: Offer): string => `kind:${property.id}`,
  stars: ({ property }: Offer): string => `stars:${property.id}`,
  rating: ({ property }: Offer): string => `rating:${property.id}`,
  amenities: ({ property }: Offer): string => `amenities:${property.id}`,
  amenity: ({ property }: Offer, amenity: Amenity): string => `amenity:${property.id}:${amenity}`,
  host: ({ property }: Offer): string => `host:${property.id}`,
  /** With the hours of check-out and of quiet, where a site gives those. */
  checkIn: ({ property }: Offer): string => `check-in:${property.id}`,
  petRule: ({ property }: Offer): string => `pet-rule:${property.id}`,
  /** A hotel room's name, which says what kind of room it is. */
  room: ({ room }: Offer): string => `room:${room.id}`,
  bedrooms: ({ room }: Offer): string => `bedrooms:${room.id}`,
  beds: ({ room }: Offer): string => `beds:${room.id}`,
  nightly: ({ rate }: Offer): string => `nightly:${rate.id}`,
  /** The total, with every fee and tax. */
  price: ({ rate }: Offer): string => `price:${rate.id}`,
  meals: ({ rate }: Offer): string => `meals:${rate.id}`,
  /** Whether cancelling is free, but not until when. */
  refundable: ({ rate }: Offer): string => `refundable:${rate.id}`,
  cancellation: ({ rate }: Offer): string => `cancellation:${rate.id}`,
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
  galleryPhoto: ({ property }: Offer, subject: string): string => `photo:${property.id}:${subject}`,
  hostAnswer: ({ property }: Offer, topic: string): string => `host-answer:${property.id}:${topic}`,
  /** What the traveller has told earlier hosts that they always need. */
  habit: (): string => "habit",
  newPrice: (): string => "new-price",
  timeout: (): string => "timeout",
  memberCard: (): string => "member-card",
  reservation: (code: string): string => `reservation:${code}`,
};

export type OfferFact = (offer: Offer) => string;

/** What a page tells by showing these things about each of these offers. */
export function factsAbout(offers: readonly Offer[], ...shown: readonly OfferFact[]): string[] {
  return offers.flatMap((offer) => shown.map((fact) => fact(offer)));
}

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
  return [
    facts.price(offer),
    facts.nightly(offer),
    ...nightsOf(stay).map((night) => facts.night(offer, night)),
  ];
}
