import { range } from "../../../engine/lists.ts";
import type { Random } from "../../../engine/random.ts";
import { drawHostName } from "../../../kit/people/names.ts";
import { amenities, amenitiesFoundIn } from "./amenities.ts";
import { type Bed, sleepingIn } from "./beds.ts";
import { type Destination, localPrice } from "./destinations.ts";
import type { HomeKind, Policy, Property, Rate, Room } from "./model.ts";
import { policies } from "./policies.ts";
import { drawBookings, drawIds, type Locality, plotAround, yearFrom } from "./stock.ts";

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
const nouns: Readonly<Record<HomeKind, readonly string[]>> = {
  apartment: ["flat", "apartment", "hideaway"],
  house: ["townhouse", "house", "home"],
  loft: ["loft", "atelier"],
  "private room": ["room", "guest room"],
};
const priceFactors: Readonly<Record<HomeKind, number>> = {
  apartment: 1,
  house: 1.12,
  loft: 1.08,
  "private room": 0.68,
};

/** A believable spread of homes, made with no thought for any task. */
export function drawHomes(locality: Locality, seller: string, random: Random): Property[] {
  const titles = random.shuffle(
    moods.flatMap((mood) => features.map((feature) => [mood, feature])),
  );
  const calendar = yearFrom(locality.today);
  const { isSpacious, isForGroups } = locality.destination;

  return drawIds(random, random.int(84, 96)).map((id, index) => {
    const kind = random.weighted<HomeKind>([
      ["apartment", 50],
      ["house", isForGroups ? 600 : isSpacious ? 110 : 22],
      ["loft", 14],
      ["private room", 14],
    ]);
    const [mood, feature] = titles[index] ?? [];
    const size = drawSize(kind, locality.destination, random);
    const rate = {
      id: `${id}-rate`,
      seller,
      ...drawRate(locality.destination, kind, size, random),
    };
    const has = amenitiesFoundIn("homes").filter((amenity) =>
      random.chance(amenities[amenity].homes / 100),
    );
    return {
      id,
      name: `${mood} ${random.pick(nouns[kind])} ${feature}`,
      kind,
      at: plotAround(locality, random, [0, 0], [0, random.pick([1_100, 1_700, 2_100])]),
      amenities: has,
      rating: 500 - Math.abs(random.bell(-95, 125)),
      reviewCount: random.int(2, 20) * random.int(3, 19),
      popularity: random.int(0, 1_000_000),
      host: { name: drawHostName(random), years: random.int(1, 11) },
      rules: {
        checkIn: random.pick(["14:00", "15:00", "15:00", "16:00"]),
        checkOut: random.pick(["10:00", "11:00", "11:00"]),
        quietFrom: random.pick(["21:00", "22:00", "23:00"]),
        allowsPets: random.chance(0.22),
      },
      rooms: [
        {
          id: `${id}-home`,
          name: "Home",
          ...size,
          fixture: has.includes("bathtub") ? "tub" : "stall",
          features: [],
          units: 1,
          taken: drawBookings(calendar, random),
          rates: [rate],
        },
      ],
    };
  });
}

/** The same home as another kind, with a name that any home of that kind might have. */
export function recast(home: Property, kind: HomeKind): Pick<Property, "name" | "kind"> {
  if (home.kind === kind) return { kind, name: home.name };
  const noun = new RegExp(` (${Object.values(nouns).flat().join("|")}) `);
  return {
    kind,
    name: home.name.replace(noun, ` ${nouns[kind][Number(home.id) % nouns[kind].length]} `),
  };
}

type Size = Pick<Room, "bedrooms" | "livingRoom" | "sleeps" | "bathrooms" | "minNights">;

const mainBeds: readonly Bed[][] = [["king"], ["queen"], ["queen"], ["double"]];
const otherBeds: readonly Bed[][] = [
  ...mainBeds,
  ["single", "single"],
  ["single"],
  ["sofa"],
  ["queen", "single"],
];

function drawSize(
  kind: HomeKind,
  { isSpacious = false, isForGroups }: Destination,
  random: Random,
): Size {
  const rooms =
    kind === "house"
      ? Math.max(isForGroups ? 4 : 0, random.int(2, 4) + Number(isSpacious))
      : kind === "apartment"
        ? random.pick([1, 1, 1, 2, 2, 3])
        : 1;
  const bedrooms = range(rooms).map((room) => random.pick(room === 0 ? mainBeds : otherBeds));
  const livingRoom =
    kind === "private room" ? [] : random.pick<Bed[]>([[], [], ["sofa"], ["sofa"], ["air"]]);
  return {
    ...sleepingIn(bedrooms, livingRoom),
    bathrooms: Math.ceil(rooms / 2),
    minNights: random.pick([1, 1, 1, 2, 2, 2, 2, 3]),
  };
}

function drawRate(
  { typicalNightly, currency }: Destination,
  kind: HomeKind,
  { bedrooms, sleeps }: Size,
  random: Random,
): Omit<Rate, "id" | "seller"> {
  const dollars =
    (typicalNightly * priceFactors[kind] * (0.8 + 0.2 * bedrooms.length) * random.bell(55, 150)) /
    100;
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
