import { addDays, type Day } from "../../../engine/dates.ts";
import { range } from "../../../engine/lists.ts";
import type { Random } from "../../../engine/random.ts";
import { plotNear } from "../../../kit/maps/addresses.ts";
import type { Streets } from "../../../kit/maps/streets.ts";
import { drawFirstName } from "../../../kit/people/names.ts";
import { amenities, amenityIds } from "./amenities.ts";
import { BOOKING_WINDOW_DAYS } from "./availability.ts";
import { type Destination, localPrice } from "./destinations.ts";
import type { Property, PropertyKind, Rate, Room } from "./model.ts";
import { type Policy, policies } from "./policies.ts";
import type { Stay } from "./stay.ts";

/** What a site needs to fill a city with its listings. */
export interface Ground {
  readonly destination: Destination;
  readonly streets: Streets;
  readonly today: Day;
}

const moods =
  "Sunny Quiet Airy Snug Restored Bright Calm Leafy Modern Classic Artful Tucked-away Elegant Homely Spacious Charming Minimal Vintage Peaceful Colourful Rustic Polished Secluded Cheerful Serene Compact Handsome Mellow".split(
    " ",
  );
const features = [
  "with skylights",
  "with a reading nook",
  "on a side street",
  "with oak floors",
  "by the courtyard",
  "with tall windows",
  "with rooftop views",
  "full of plants",
  "with exposed beams",
  "above the bakery",
  "with a record player",
  "in warm colours",
  "with a piano",
  "under the eaves",
  "with a long table",
  "in an old mill",
  "with a window seat",
  "behind a blue door",
  "with a library wall",
  "with tiled floors",
];
const nouns: Readonly<Record<PropertyKind, readonly string[]>> = {
  apartment: ["flat", "apartment", "hideaway"],
  house: ["townhouse", "house", "home"],
  loft: ["loft", "atelier"],
  "private room": ["room", "guest room"],
};
const priceFactors: Readonly<Record<PropertyKind, number>> = {
  apartment: 1,
  house: 1.12,
  loft: 1.08,
  "private room": 0.68,
};

/** A believable spread of homes, made with no thought for any task. */
export function drawHomes(ground: Ground, seller: string, random: Random): Property[] {
  const titles = random.shuffle(
    moods.flatMap((mood) => features.map((feature) => [mood, feature])),
  );
  const ids = new Set<string>();
  for (const wanted = random.int(84, 96); ids.size < wanted; )
    ids.add(String(random.int(10_000_000, 99_999_999)));
  const calendar = range(BOOKING_WINDOW_DAYS).map((days) => addDays(ground.today, days));

  return [...ids].map((id, index) => {
    const kind = random.weighted<PropertyKind>([
      ["apartment", 50],
      ["house", 22],
      ["loft", 14],
      ["private room", 14],
    ]);
    const [mood, feature] = titles[index] ?? [];
    const size = drawSize(kind, random);
    const rate = { id: `${id}-rate`, seller, ...drawRate(ground.destination, kind, size, random) };
    return {
      id,
      name: `${mood} ${random.pick(nouns[kind])} ${feature}`,
      kind,
      at: plotNear(ground.streets, random, [0, 0], [0, random.pick([1_100, 1_700, 2_100])]),
      amenities: amenityIds.filter((amenity) => random.chance(amenities[amenity].prevalence / 100)),
      rating: 500 - Math.abs(random.bell(-95, 125)),
      reviewCount: random.int(2, 20) * random.int(3, 19),
      popularity: random.int(0, 1_000_000),
      host: { name: drawFirstName(random), years: random.int(1, 11) },
      rules: {
        checkIn: random.pick(["14:00", "15:00", "15:00", "16:00"]),
        checkOut: random.pick(["10:00", "11:00", "11:00"]),
        quietFrom: random.pick(["21:00", "22:00", "23:00"]),
        allowsPets: random.chance(0.22),
      },
      rooms: [{ id: `${id}-home`, ...size, taken: drawBookings(calendar, random), rates: [rate] }],
    };
  });
}

type Size = Omit<Room, "id" | "taken" | "rates">;

function drawSize(kind: PropertyKind, random: Random): Size {
  const bedrooms =
    kind === "house" ? random.int(2, 4) : kind === "apartment" ? random.pick([1, 1, 2, 2, 3]) : 1;
  const spareBeds = kind === "private room" ? 0 : random.int(0, 1);
  return {
    sleeps: 2 * bedrooms + spareBeds * random.int(1, 2),
    bedrooms,
    beds: bedrooms + spareBeds,
    bathrooms: bedrooms > 2 ? 2 : 1,
    minNights: random.pick([1, 1, 1, 2, 2, 2, 2, 3]),
  };
}

function drawRate(
  { typicalNightly, currency }: Destination,
  kind: PropertyKind,
  { bedrooms, sleeps }: Size,
  random: Random,
): Omit<Rate, "id" | "seller"> {
  const dollars =
    (typicalNightly * priceFactors[kind] * (0.8 + 0.2 * bedrooms) * random.bell(55, 150)) / 100;
  const chargesForGuests = sleeps > 2 && random.chance(0.4);
  return {
    nightly: localPrice(dollars, currency),
    cleaningFee: localPrice(
      random.chance(0.12) ? 0 : (dollars * random.int(15, 60)) / 100,
      currency,
    ),
    guestsIncluded: chargesForGuests ? 2 : sleeps,
    extraGuestFee: localPrice(chargesForGuests ? random.int(10, 28) : 0, currency),
    petFee: localPrice(random.int(3, 10) * 5, currency),
    serviceBasisPoints: 1_200,
    policy: random.weighted<Policy>([
      [policies.flexible, 35],
      [policies.moderate, 32],
      [policies.firm, 15],
      [policies.nonRefundable, 18],
    ]),
  };
}

/** Other guests' stays, thinning out towards the end of the year ahead. */
function drawBookings(calendar: readonly Day[], random: Random): Stay[] {
  const stays: Stay[] = [];
  for (let start = random.int(0, 30); ; start += random.int(9, 45 + Math.floor(start / 2))) {
    const [checkIn, checkOut] = [calendar[start], calendar[start + random.int(2, 6)]];
    if (!checkIn || !checkOut) return stays;
    stays.push({ checkIn, checkOut });
  }
}
