// The team and the market of `team-offsite`.

import { stringify } from "csv-stringify/sync";
import { must } from "../../../../engine/errors.ts";
import { isClear } from "../../../../engine/evidence.ts";
import { groupBy } from "../../../../engine/lists.ts";
import { type Money, roundedTo, usd } from "../../../../engine/money.ts";
import type { Random } from "../../../../engine/random.ts";
import { firstSound } from "../../../../engine/variant.ts";
import type { World } from "../../../../engine/world.ts";
import { distance } from "../../../../kit/maps/geometry.ts";
import { drawFirstNames, drawPerson, fullName, type Person } from "../../../../kit/people/names.ts";
import { type WalkLimit, withinWalk } from "../../constraints/location.ts";
import { bookable } from "../../constraints/problem.ts";
import { repriced } from "../../constraints/terms.ts";
import { first } from "../../search/booking-steps.ts";
import { type Destination, denver, destinations, localPrice } from "../../world/destinations.ts";
import type { Market, Offer, SettingWith, State, Trip } from "../../world/model.ts";
import { haveDistinctIds, marketWith, offersIn, withEveryRoom } from "../../world/offers.ts";
import { partyOf } from "../../world/party.ts";
import { drawLocality, drawStay, lodgingWorld, marketOn } from "../../world/setup.ts";
import { nightCount, nightsFrom, overlap, type Stay } from "../../world/stay.ts";
import { dearer } from "../../world/stock.ts";
import { stockOfBoth } from "./both-sites.ts";
import { bestRooming, type Needs, type Rooming } from "./rooming.ts";

export const MOST_PROPERTIES = 3;
const DOWNTOWN_PRICE_PERCENT = 150;
/** How many more look as near as those within the walk, so that no place by distance is a good guess. */
const LOOKALIKES = { hotels: [16, 24], homes: [5, 9] } as const;

export interface Colleague extends Person {
  readonly role: string;
  readonly needsAccessibleRoom: boolean;
  readonly note: string;
}

export interface Terms {
  readonly stay: Stay;
  readonly minutes: number;
  readonly budget: Money;
  readonly team: readonly Colleague[];
}

const roles = ["Design", "Engineering", "Finance", "Product", "Research", "Sales", "Support"];
const accessNotes = [
  "Wheelchair user: needs an accessible room",
  "Accessible room required (uses a walker)",
  "Needs an accessible room",
];
const otherNotes = [
  "",
  "",
  "",
  "Vegetarian",
  "Arrives in the evening",
  "No longer needs an accessible room",
  "Nut allergy",
  "Bringing the projector",
];

function drawTeam(size: number, random: Random): Colleague[] {
  const notes = random.shuffle(otherNotes);
  const team = drawFirstNames(random, size).map((firstName, index) => {
    const { lastName } = drawPerson(random);
    const needsAccessibleRoom = index < 2;
    return {
      firstName,
      lastName,
      email: `${firstName}@team.test`.toLowerCase(),
      role: random.pick(roles),
      needsAccessibleRoom,
      note: needsAccessibleRoom ? random.pick(accessNotes) : (notes[index - 2] ?? ""),
    };
  });
  return random.shuffle(team);
}

export function roomingList(team: readonly Colleague[]): string {
  return stringify([
    ["Name", "Team", "Email", "Notes"],
    ...team.map((each) => [fullName(each), each.role, each.email, each.note]),
  ]);
}

export function soloTrip({ stay }: Terms): Trip {
  return { stay, party: partyOf({ adults: 1 }) };
}

export function walkLimit({ streets }: Market, { minutes }: Terms): WalkLimit {
  return withinWalk(streets.city.station, { minutes });
}

export type Reading =
  | "right"
  | "in a straight line"
  | "more properties"
  | "no accessible rooms"
  | "shared bedrooms"
  | "lavish"
  | "one short";

/** The best rooming when the request is read rightly, or in one of these mistaken ways. */
export function roomingIn(market: Market, terms: Terms, reading: Reading): Rooming | undefined {
  const { stay, team } = terms;
  const near = walkLimit(market, terms);
  const nearby = offersIn(market).filter(
    (offer) =>
      distance(offer.property.at, near.place.at) <= near.metres &&
      (reading === "in a straight line" || near.holds(offer, soloTrip(terms))),
  );
  const needs: Needs = {
    stay,
    people: team.length - Number(reading === "one short"),
    accessibleRooms:
      reading === "no accessible rooms"
        ? 0
        : team.filter((each) => each.needsAccessibleRoom).length,
    mostProperties: reading === "more properties" ? team.length : MOST_PROPERTIES,
    capacityOf: reading === "shared bedrooms" ? (room) => room.sleeps : undefined,
    isLavish: reading === "lavish",
  };
  return bestRooming(nearby, needs);
}

export const cheaperMisreadings = [
  "in a straight line",
  "more properties",
  "no accessible rooms",
  "shared bedrooms",
] as const;

/**
 * Leaves three hotels and three homes within the walk. A bargain and many others look as near, and
 * are not. Every hotel is nearly full, or that would mark out the three.
 */
function aroundTheVenue(market: Market, terms: Terms, random: Random): Market {
  const [trip, near] = [soloTrip(terms), walkLimit(market, terms)];
  const move = (offer: Offer, isNear: boolean): Offer =>
    must(near.adjust?.(offer, isNear, random), "a plot");
  const places = random.shuffle(
    [...groupBy(bookable(market, trip), ({ property }) => property).values()].map(first),
  );
  const [bargain, ...homes] = places.filter(({ room }) => room.bedrooms.length > 1);
  const nearlyFull = (offer: Offer): Offer =>
    withEveryRoom(offer, (room) => ({
      ...room,
      units: random.int(1, 2),
      features: [
        ...room.features.filter((each) => each !== "accessible"),
        ...(random.chance(0.25) ? (["accessible"] as const) : []),
      ],
      taken: room.taken.filter((other) => !overlap(other, trip.stay)),
    }));
  const everyHotel = places.filter(({ property }) => property.kind === "hotel").map(nearlyFull);
  const hotels = everyHotel.filter(({ property }) => property.rooms.length > 2);
  const busy = marketWith(market, everyHotel);
  const inTheWay = offersIn(busy).filter(
    (offer) =>
      distance(offer.property.at, near.place.at) < near.metres * 1.2 &&
      (near.holds(offer, trip) || !isClear(must(near.margin?.(offer, trip), "a margin"))),
  );
  const cheap = repriced(must(bargain, "a home"), 100, 72);
  const lookalikes = [
    cheap,
    ...hotels.slice(3, 3 + random.int(...LOOKALIKES.hotels)),
    ...homes.slice(3, 3 + random.int(...LOOKALIKES.homes)),
  ];
  return marketWith(busy, [
    ...[...groupBy(inTheWay, ({ property }) => property).values()].map((offers) =>
      move(first(offers), false),
    ),
    ...[...hotels.slice(0, 3), ...homes.slice(0, 3)].map((offer) => move(offer, true)),
    ...lookalikes.map((offer) => near.disguise(offer, random)),
  ]);
}

function isSound(market: Market, terms: Terms): boolean {
  const costWhen = (reading: Reading): number =>
    roomingIn(market, terms, reading)?.cost ?? Number.NaN;
  const [best, budget] = [costWhen("right"), terms.budget.minor];
  return (
    best < budget - 100 &&
    costWhen("lavish") > budget + 100 &&
    cheaperMisreadings.every((reading) => costWhen(reading) < best) &&
    haveDistinctIds([market])
  );
}

function draw(random: Random): { destination: Destination; size: number } & Omit<Terms, "team"> {
  const [destination, stay, size] = [
    random.pick(destinations),
    drawStay(random, 2, 4),
    random.int(8, 11),
  ];
  const budget = localPrice(
    destination.typicalNightly * size * nightCount(stay) * 1.4,
    destination.currency,
  );
  return { destination, size, stay, minutes: random.int(5, 7), budget: roundedTo(budget, 10_000) };
}

export function offsiteWorld(random: Random, seed: string): World<SettingWith<Terms>, State> {
  const { destination, size, ...asked } =
    seed === "0"
      ? {
          destination: denver,
          size: 10,
          stay: nightsFrom("2027-02-08", 3),
          minutes: 5,
          budget: usd(6_000),
        }
      : draw(random.for("terms"));
  const terms = { ...asked, team: drawTeam(size, random.for("team")) };
  const locality = dearer(drawLocality(destination, terms.stay, random), DOWNTOWN_PRICE_PERCENT);
  const market = firstSound(random.for("stock"), (round) => {
    const stocked = marketOn(locality, stockOfBoth(locality, round));
    for (let tries = 0; tries < 20; tries++) {
      const shaped = aroundTheVenue(stocked, terms, round);
      if (isSound(shaped, terms)) return shaped;
    }
    return undefined;
  });
  return lodgingWorld({ terms, markets: [market], today: locality.today }, random);
}
