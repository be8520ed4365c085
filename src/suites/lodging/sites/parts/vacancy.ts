// Whether a hotel can house a party, and if not, the true reason.
import { groupBy, range, sum } from "../../../../engine/lists.ts";
import { count } from "../../../../engine/words.ts";
import { isBookable, unitsLeft } from "../../world/availability.ts";
import type { Offer, Reservation, Trip } from "../../world/model.ts";
import { guestCount, type Party, partyOf } from "../../world/party.ts";
import { formatStay, type Stay } from "../../world/stay.ts";

/** A party spread evenly over rooms, the fullest first. */
export function sharesOf(party: Party, rooms: number): Party[] {
  if (rooms === 1) return [party];
  const dealt = (people: number, room: number): number => Math.ceil((people - room) / rooms);
  return range(rooms).map((room) => {
    const adults = dealt(party.adults, room);
    return partyOf({ adults, children: dealt(guestCount(party), room) - adults });
  });
}

export function fullestShare(party: Party, rooms: number): Party {
  return sharesOf(party, rooms)[0] ?? party;
}

/** How many rooms are left among offers that can be booked. */
export function roomsLeft(
  offers: readonly Offer[],
  stay: Stay,
  reservations: readonly Reservation[],
): number {
  const kinds = [...groupBy(offers, ({ room }) => room).keys()];
  return sum(kinds.map((room) => unitsLeft(room, stay, reservations)));
}

/** The offers that are free on these dates, for a party of any size. */
export function freeAmong(
  offers: readonly Offer[],
  stay: Stay,
  reservations: readonly Reservation[],
): Offer[] {
  return offers.filter((offer) => isBookable(offer, { stay, party: partyOf({}) }, reservations));
}

/** Why a hotel's offers will not do, in words that follow its name. */
export function shortageAmong(
  offers: readonly Offer[],
  { stay, party }: Trip,
  reservations: readonly Reservation[],
  rooms = 1,
): string | undefined {
  const free = freeAmong(offers, stay, reservations);
  if (free.length === 0) return `has no rooms left for ${formatStay(stay)}.`;
  const guests = guestCount(fullestShare(party, rooms));
  const left = roomsLeft(
    free.filter(({ room }) => room.sleeps >= guests),
    stay,
    reservations,
  );
  if (left >= rooms) return undefined;
  const largest = Math.max(...free.map(({ room }) => room.sleeps));
  return left === 0
    ? `has no free room that sleeps ${guests} on ${formatStay(stay)}: the largest sleeps ${largest}.`
    : `has only ${count(left, "room")} for ${count(guests, "guest")} left on ${formatStay(stay)}.`;
}
