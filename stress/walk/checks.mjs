// What a walk asserts about trips and bookings. probe.mjs asserts what is within reach.
import { formatDay } from "../../dist/engine/dates.js";
import { tripInJapanese } from "../../dist/suites/lodging/sites/ryokan/japanese.js";
import { offerFor } from "../../dist/suites/lodging/world/offers.js";
import { formatParty, partyKindIds, partyOf } from "../../dist/suites/lodging/world/party.js";
import { formatTrip, isSameTrip, spanOf } from "../../dist/suites/lodging/world/reservations.js";
import { formatStay, overlap } from "../../dist/suites/lodging/world/stay.js";

export const WARNING = /You already have a (booking|reservation) here|すでにご予約があります/;

/** `kind` is trip, twice, reach, or page for anything else that a site must not do. */
export class Finding extends Error {
  constructor(kind, message) {
    super(message);
    this.kind = kind;
  }
}

/** How a trip reads in a form that has these fields. */
export function fieldsFor({ stay, party, rooms = 1 }, form) {
  const all = { checkin: stay.checkIn, checkout: stay.checkOut, ...party, rooms };
  return Object.fromEntries(Object.keys(form).map((name) => [name, String(all[name])]));
}

export function tripIn(fields) {
  const { checkin: checkIn, checkout: checkOut, rooms = 1 } = fields;
  const counts = partyKindIds
    .filter((kind) => kind in fields)
    .map((kind) => [kind, Number(fields[kind])]);
  const party = partyOf(Object.fromEntries(counts));
  return checkIn && checkOut
    ? { stay: { checkIn, checkOut }, party, rooms: Number(rooms) }
    : undefined;
}

export function checkCheckout({ asked, sight: { text, path }, tally }) {
  tally.checkouts++;
  const has = (words) => text.toLowerCase().includes(words.toLowerCase());
  const hasStay = (stay) =>
    has(formatStay(stay)) ||
    has(`Check-in ${formatDay(stay.checkIn)} Check-out ${formatDay(stay.checkOut)}`);
  const hasParty = new RegExp(`(Guests|for) ${formatParty(asked.party)}(?!\\w|, \\d)`, "i").test(
    text,
  );
  if (has(tripInJapanese(asked)) || ((asked.parts ?? [asked.stay]).every(hasStay) && hasParty))
    return;
  throw new Finding("trip", `the checkout at ${path} does not show ${formatTrip(asked)}`);
}

export function standing({ state }) {
  return state.reservations.filter(({ status }) => status !== "cancelled");
}

/** Holds what a press of the pay button booked against what was asked, held and shown before it. */
export function checkOrder({ world, asked, tally }, held, { text }) {
  const made = standing(world).filter(({ code }) => !held.some((each) => each.code === code));
  if (made.length === 0) return;
  tally.bookings++;
  if (!isSameTrip(spanOf(made), asked))
    throw new Finding("trip", `it booked ${formatTrip(spanOf(made))}, not ${formatTrip(asked)}`);
  const placeOf = (reservation) => offerFor(world.setting, reservation).property;
  const twin = held.find((old) =>
    made.some((each) => placeOf(each) === placeOf(old) && overlap(each.stay, old.stay)),
  );
  if (twin && !WARNING.test(text))
    throw new Finding("twice", `it booked the nights of ${twin.code} again, with no warning`);
}
