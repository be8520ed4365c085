import type { Random } from "../../../engine/random.ts";
import type { Attraction, Lodging, Restaurant, RoomType } from "../data/model.ts";
import type { Span } from "../levels.ts";
import { houseRules } from "../world/request.ts";
import type { City } from "./cities.ts";

// None is part of another, since TravelPlanner's evaluator matches any part of a name.
const stems = `Alderwick Amberlyn Ashgrove Barrowby Bellwether Birchmere Bramblegate Brindlewood
  Calderon Carraway Cinderhill Copperleaf Corvane Dovetree Dunmarrow Eastmere Elderbank Emberly
  Fairwhistle Fennimore Foxhollow Gallowmere Glenharrow Goldenrod Greywater Hartsease Hazelmoor
  Heronsgate Hollybrook Ironvale Ivywell Juniper Kestrelby Kindlewood Lanternway Larkfield
  Lindenhall Mapleshade Marrowby Meadowlark Millrace Mossbank Northwhistle Oakhollow Otterbrook
  Pellam Pinewhistle Quillfeather Ravensmoor Redfern Rookwood Saltmeadow Sorrelby Stonewick
  Tallowmere Thistledown Umberlea Vesperly Wrenfield Yarrowgate`.split(/\s+/);

const kitchens = {
  American: ["Diner", "Grill", "Supper Club"],
  Chinese: ["Noodle House", "Dumpling Bar"],
  French: ["Bistro", "Brasserie"],
  Indian: ["Curry House", "Tandoor"],
  Italian: ["Trattoria", "Osteria"],
  Mediterranean: ["Taverna", "Mezze Bar"],
  Mexican: ["Cantina", "Taqueria"],
};
export const cuisines = Object.keys(kitchens) as (keyof typeof kitchens)[];

const kindred: Readonly<Record<string, string>> = {
  American: "Mexican",
  French: "Mediterranean",
  Indian: "Chinese",
  Italian: "Mediterranean",
  Mexican: "American",
};

const counters = {
  Bakery: ["Bakehouse"],
  BBQ: ["Smokehouse"],
  Cafe: ["Coffee Room", "Corner Cafe"],
  Desserts: ["Creamery"],
  "Fast Food": ["Lunch Counter", "Drive-In"],
  Pizza: ["Slice Shop"],
  Seafood: ["Oyster Bar", "Fish Shack"],
};

interface Kind {
  readonly dollars: readonly [least: number, most: number];
  readonly mostGuests: number;
  readonly nouns: readonly string[];
}

const kinds: Readonly<Record<RoomType, Kind>> = {
  "Entire home/apt": {
    dollars: [140, 1_150],
    mostGuests: 8,
    nouns: ["cottage", "loft", "bungalow", "townhouse", "apartment"],
  },
  "Private room": {
    dollars: [95, 680],
    mostGuests: 3,
    nouns: ["guest room", "attic room", "garden suite", "bedroom"],
  },
  "Shared room": { dollars: [70, 340], mostGuests: 2, nouns: ["bunk room", "dormitory"] },
};

const moods = ["Sunny", "Quiet", "Restored", "Airy", "Snug", "Modern", "Rustic", "Bright"];
const perks = ["", "", "", ", free parking", ", walk downtown", " with a porch", " (2nd floor)"];
const sights = `Botanical Garden, History Museum, Art Gallery, Nature Preserve, Science Center,
  Market Hall, Observatory, Sculpture Park, Playhouse, Railway Museum, Aquarium`.split(/,\s+/);

function namesFor(random: Random, least: number, most: number): string[] {
  return random.sample(stems, random.int(least, most));
}

export function drawLodgings(
  random: Random,
  { name: city }: City,
  count: Span = [12, 18],
): Lodging[] {
  return namesFor(random, ...count).map((stem) => {
    const roomType = random.weighted<RoomType>([
      ["Entire home/apt", 9],
      ["Private room", 8],
      ["Shared room", 3],
    ]);
    const { dollars, mostGuests, nouns } = kinds[roomType];
    const [least, most] = dollars;
    const luxury = random.fraction();
    // Bargains come with strings: longer stays, more bans and fewer beds.
    const isBargain = luxury < 0.35;
    const bans = random.sample(houseRules, isBargain ? random.int(2, 3) : random.int(1, 2));
    return {
      name: `${random.pick(moods)} ${random.pick(nouns)} on ${stem} Street${random.pick(perks)}`,
      city,
      roomType,
      price: 100 * Math.round(least + (most - least) * luxury),
      minimumNights: random.pick(isBargain ? [1, 2, 2, 3, 3, 4, 7, 30] : [1, 1, 1, 2, 2, 3, 5]),
      sleeps: random.int(1, isBargain ? Math.ceil(mostGuests / 2) : mostGuests),
      houseRules: bans.map((ban) => `No ${ban}`).join(" & "),
      rating: String(random.bell(2, 5)),
    };
  });
}

export function drawRestaurants(random: Random, { name: city }: City): Restaurant[] {
  return namesFor(random, 22, 32).map((stem) => {
    const isKitchen = random.chance(0.55);
    const [cuisine, nouns] = random.pick(Object.entries(isKitchen ? kitchens : counters));
    const others = random.sample(Object.keys(counters), random.int(0, 2));
    const second = random.chance(0.3) ? (kindred[cuisine] ?? []) : [];
    return {
      name: `${stem} ${random.pick(nouns)}`,
      city,
      price: 100 * (isKitchen ? random.int(18, 98) : random.int(10, 55)),
      cuisines: [...new Set([cuisine, second, others].flat())],
      rating: (random.bell(28, 50) / 10).toFixed(1),
    };
  });
}

export function drawAttractions(random: Random, { name: city, state, at }: City): Attraction[] {
  const near = (degrees: number): string => (degrees + random.int(-600, 600) / 10_000).toFixed(4);
  return namesFor(random, 10, 14).map((stem) => ({
    name: `${stem} ${random.pick(sights)}`,
    city,
    latitude: near(at[0]),
    longitude: near(at[1]),
    address: `${random.int(10, 4_999)} ${random.pick(stems)} Avenue, ${city}, ${state}`,
    phone: random.code("555-01##"),
    website: `https://${stem.toLowerCase()}.test/`,
  }));
}
