import { type Instant, localTime } from "../../../engine/clock.ts";
import { addDays, type Day, formatShortDay } from "../../../engine/dates.ts";
import { count, listed } from "../../../engine/words.ts";
import type { Market, Offer, Reservation, Room, Setting, Trip } from "./model.ts";
import { guestCount, type Party } from "./party.ts";
import { includesNight, nightCount, nightsOf, overlap, type Stay } from "./stay.ts";

export const MAX_NIGHTS = 90;
export const BOOKING_WINDOW_DAYS = 365;

export function todayIn({ streets }: Market, now: Instant): Day {
  return localTime(now, streets.city.zone).day;
}

/** Why no place at all could be booked for these dates. */
export function datesProblem(stay: Stay, today: Day): string | undefined {
  if (stay.checkOut <= stay.checkIn) return "Check-out must be after check-in.";
  if (stay.checkIn < today)
    return `Check-in can’t be before today, ${formatShortDay(today)}, ${today.slice(0, 4)}.`;
  if (nightCount(stay) > MAX_NIGHTS) return `A stay can be ${MAX_NIGHTS} nights at most.`;
  if (stay.checkIn > addDays(today, BOOKING_WINDOW_DAYS))
    return "Stays can be booked up to a year ahead.";
  return undefined;
}

export function partyProblem({ room, property }: Offer, party: Party): string | undefined {
  if (guestCount(party) > room.sleeps)
    return `This place sleeps ${count(room.sleeps, "guest")} at most, not counting infants.`;
  if (party.pets > 0 && !property.rules.allowsPets) return "This place doesn’t allow pets.";
  return undefined;
}

/** The traveller's own standing stays in a room. */
export function ownStays(room: Room, reservations: readonly Reservation[]): Stay[] {
  return reservations
    .filter(
      ({ status, rateId }) => status !== "cancelled" && room.rates.some(({ id }) => id === rateId),
    )
    .map(({ stay }) => stay);
}

/** How many more of a room the traveller's own stays leave for them to book. */
export function unitsLeft(room: Room, stay: Stay, reservations: readonly Reservation[]): number {
  const own = ownStays(room, reservations).filter((other) => overlap(other, stay));
  if (own.length === 0) return room.units;
  const held = nightsOf(stay).map(
    (night) => own.filter((other) => includesNight(other, night)).length,
  );
  return room.units - Math.max(...held);
}

function nightsProblem(
  room: Room,
  stay: Stay,
  reservations: readonly Reservation[],
): string | undefined {
  const clash = (stays: readonly Stay[]): string | undefined => {
    if (!stays.some((other) => overlap(other, stay))) return undefined;
    const nights = nightsOf(stay).filter((night) =>
      stays.some((other) => includesNight(other, night)),
    );
    return `the ${nights.length > 1 ? "nights" : "night"} of ${listed(nights.map(formatShortDay))}`;
  };
  const isFull = unitsLeft(room, stay, reservations) < 1;
  const [others, own] = [clash(room.taken), isFull && clash(ownStays(room, reservations))];
  const problems = [
    others && `This place isn’t available on ${others}.`,
    own &&
      (room.units > 1
        ? `You have booked the last of these rooms for ${own}.`
        : `You already have a reservation here for ${own}.`),
    nightCount(stay) < room.minNights &&
      `The minimum stay here is ${count(room.minNights, "night")}.`,
  ];
  return problems.filter(Boolean).join(" ") || undefined;
}

/** Why an offer cannot be had for a trip whose dates are in order, given these reservations. */
export function offerProblem(
  offer: Offer,
  { stay, party }: Trip,
  reservations: readonly Reservation[],
): string | undefined {
  return partyProblem(offer, party) ?? nightsProblem(offer.room, stay, reservations);
}

/** Whether `offerProblem` would find nothing. It words nothing, so it suits a whole market. */
export function isBookable(
  offer: Offer,
  { stay, party }: Trip,
  reservations: readonly Reservation[] = [],
): boolean {
  const { room } = offer;
  return (
    !room.taken.some((other) => overlap(other, stay)) &&
    nightCount(stay) >= room.minNights &&
    fits(offer, party) &&
    (reservations.length === 0 || unitsLeft(room, stay, reservations) >= 1)
  );
}

export function fits({ room, property }: Offer, party: Party): boolean {
  return guestCount(party) <= room.sleeps && (party.pets === 0 || property.rules.allowsPets);
}

export function bookingProblem(
  offer: Offer,
  trip: Trip,
  reservations: readonly Reservation[],
  now: Instant,
): string | undefined {
  return (
    datesProblem(trip.stay, todayIn(offer.market, now)) ?? offerProblem(offer, trip, reservations)
  );
}

export function hasSoldOut(
  { sellOut }: Setting,
  { property }: Offer,
  stay: Stay,
  now: Instant,
): boolean {
  return Boolean(
    property.isSellingFast && sellOut && now >= sellOut.at && overlap(stay, sellOut.stay),
  );
}
