import type { Day } from "../../../engine/dates.ts";
import { clamp } from "../../../engine/lists.ts";
import { type Money, plus, roundedTo, times } from "../../../engine/money.ts";
import type { Random } from "../../../engine/random.ts";
import { amenities, amenitiesFoundIn } from "./amenities.ts";
import { type Bed, sleepingIn } from "./beds.ts";
import { localPrice } from "./destinations.ts";
import type { Fixture, Offer, Policy, Property, Rate, Room, RoomFeature } from "./model.ts";
import { freeUntilHours, policies } from "./policies.ts";
import { drawBookings, drawIds, type Locality, plotAround, yearFrom } from "./stock.ts";

const names =
  `Alder Ambrel Arbour Ashcombe Belvane Birchmont Brightwell Calder Carrow Cinder Corvane
  Dovecote Eastwick Elmsworth Fairlock Fenner Galliard Glenmor Halden Harlowe Ivorine Juniper Kestrel
  Lanterne Larkin Linnet Lumen Marisol Merrow Northgate Oriel Orrery Pellam Quillon Ravelin Rookery
  Saffron Selvedge Solenne Sorrel Tamarind Tessera Thistle Umber Valmere Verdane Wayfare Whitlow
  Willowby Wrenfield Yarrow Zephyr`.split(/\s+/);
const patterns: Readonly<Record<number, readonly string[]>> = {
  2: ["{} Inn", "{} Rooms", "{} Lodge"],
  3: ["Hotel {}", "{} Inn", "{} House", "{} Court Hotel"],
  4: ["The {}", "Hotel {}", "{} Suites", "{} Park Hotel"],
  5: ["The {}", "Grand Hotel {}", "{} Palace"],
};
const priceByStars: Readonly<Record<number, number>> = { 2: 68, 3: 86, 4: 112, 5: 165 };

export interface RoomType {
  readonly name: string;
  readonly beds: readonly Bed[];
  readonly pricePercent: number;
  readonly features?: readonly RoomFeature[];
}

/** `prevalence` is how many hotels in a hundred have it. One type must be in all. */
export type RoomRange = readonly (RoomType & { readonly prevalence: number })[];

const usualRooms: RoomRange = [
  { name: "Single Room", beds: ["single"], pricePercent: 78, prevalence: 25 },
  { name: "Twin Room", beds: ["single", "single"], pricePercent: 94, prevalence: 55 },
  { name: "Double Room", beds: ["double"], pricePercent: 100, prevalence: 100 },
  { name: "King Room", beds: ["king"], pricePercent: 116, prevalence: 70 },
  {
    name: "Family Room",
    beds: ["queen", "single", "single"],
    pricePercent: 152,
    prevalence: 35,
    features: ["family"],
  },
];

/** What one hotel's rate plans have alike. */
interface Tariff {
  readonly seller: string;
  readonly flexible: Policy;
  /** For a night, and missing where no plan includes it. */
  readonly breakfast: Money | undefined;
  readonly saverPercent: number;
}

/** A believable spread of hotels, made with no thought for any task. */
export function drawHotels(
  locality: Locality,
  seller: string,
  random: Random,
  roomTypes = usualRooms,
): Property[] {
  const { city } = locality.streets;
  const [words, calendar] = [random.shuffle(names), yearFrom(locality.today)];
  return drawIds(random, random.int(44, 50)).map((id, index) => {
    const stars = random.weighted([
      [2, 12],
      [3, 36],
      [4, 40],
      [5, 12],
    ]);
    const { currency, typicalNightly } = locality.destination;
    const dollars = (typicalNightly * (priceByStars[stars] ?? 100) * random.bell(72, 132)) / 10_000;
    const tariff: Tariff = {
      seller,
      flexible: freeUntilHours(random.pick([24, 24, 48, 72, 120, 168])),
      breakfast: random.chance(0.7) ? localPrice(random.int(3, 7) * stars, currency) : undefined,
      saverPercent: random.int(84, 93),
    };
    const hub = random.pick([city.station, city.station, ...city.sights, ...city.districts]);
    const rooms = roomTypes
      .filter(({ prevalence }) => random.chance(prevalence / 100))
      .map((type, number) => {
        const nightly = localPrice(
          (dollars * (type.pricePercent + random.int(-3, 3))) / 100,
          currency,
        );
        return drawRoom(`${id}-${number + 1}`, type, nightly, tariff, calendar, random);
      });
    return hotel(
      {
        id,
        name: random.pick(patterns[stars] ?? []).replace("{}", words[index] ?? id),
        at: plotAround(locality, random, hub.at, [90, 900]),
        stars,
        rooms,
      },
      random,
    );
  });
}

/** Fills in what a hotel has beyond its name, place and rooms. */
export function hotel(
  given: Pick<Property, "id" | "name" | "at" | "rooms"> & { readonly stars: number },
  random: Random,
): Property {
  const { stars } = given;
  return {
    ...given,
    kind: "hotel",
    amenities: amenitiesFoundIn("hotels").filter(
      (id) => id === "wifi" || random.chance((amenities[id].hotels * (stars + 3)) / 650),
    ),
    rating: 5 * clamp(random.bell(62, 96) + 2 * stars, 60, 98),
    reviewCount: random.int(8, 60) * random.int(9, 50),
    popularity: random.int(0, 1_000_000),
    host: { name: "Front desk", years: random.int(2, 14) },
    rules: {
      checkIn: random.pick(["14:00", "15:00", "15:00"]),
      checkOut: random.pick(["11:00", "12:00"]),
      quietFrom: "22:00",
      allowsPets: false,
    },
  };
}

/** A plan with no extras: room only, paid when it is booked. */
export function plainRate(id: string, seller: string, nightly: Money, policy: Policy): Rate {
  const nothing = times(nightly, 0);
  return {
    id,
    seller,
    nightly,
    cleaningFee: nothing,
    guestsIncluded: 16,
    extraGuestFee: nothing,
    petFee: nothing,
    serviceBasisPoints: 0,
    policy,
  };
}

export function plainRoom(
  id: string,
  { name, beds, features = [] }: Omit<RoomType, "pricePercent">,
  rates: readonly Rate[],
): Room {
  return {
    id,
    name,
    ...sleepingIn([beds]),
    bathrooms: 1,
    fixture: "stall",
    features,
    units: 1,
    minNights: 1,
    taken: [],
    rates,
  };
}

function drawRoom(
  id: string,
  type: RoomType,
  nightly: Money,
  tariff: Tariff,
  calendar: readonly Day[],
  random: Random,
): Room {
  const { seller, flexible, breakfast, saverPercent } = tariff;
  const rates: Rate[] = [
    plainRate(
      `${id}a`,
      seller,
      roundedTo(times(nightly, saverPercent, 100), 100),
      policies.nonRefundable,
    ),
    { ...plainRate(`${id}b`, seller, nightly, flexible), paysLater: true },
  ];
  if (breakfast)
    rates.push({
      ...plainRate(`${id}c`, seller, plus(nightly, breakfast), flexible),
      paysLater: true,
      meals: "breakfast",
    });
  const room = plainRoom(id, type, rates);
  const isAccessible = random.chance(0.2) && type.name.endsWith("Room");
  return {
    ...room,
    features: isAccessible ? [...room.features, "accessible"] : room.features,
    fixture: random.pick<Fixture>(isAccessible ? ["tub", "stall", "roll-in"] : ["tub", "stall"]),
    units: random.int(1, 6),
    taken: drawBookings(calendar, random, 90),
  };
}

/** "Accessible King Room" */
export function roomTitle({ name, features }: Room): string {
  return features.includes("accessible") ? `Accessible ${name}` : name;
}

/** "Free cancellation, with breakfast" */
function planTitle({ name, policy, meals }: Rate): string {
  return `${name ?? policy.name}${meals ? `, with ${meals}` : ""}`;
}

/** "King Room, Free cancellation" */
export function offerTitle({ room, rate }: Offer): string {
  return `${roomTitle(room)}, ${planTitle(rate)}`;
}
