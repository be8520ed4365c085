import { addDays, weekday } from "../../../../engine/dates.ts";
import { range } from "../../../../engine/lists.ts";
import { roundedTo, times } from "../../../../engine/money.ts";
import type { Random } from "../../../../engine/random.ts";
import { plotNear } from "../../../../kit/maps/addresses.ts";
import type { Bed } from "../../world/beds.ts";
import { localPrice } from "../../world/destinations.ts";
import { hotel, plainRate, plainRoom } from "../../world/hotels.ts";
import type { Property, Room } from "../../world/model.ts";
import { freeUntilHours } from "../../world/policies.ts";
import { nightsFrom, type Stay } from "../../world/stay.ts";
import { drawIds, type Locality } from "../../world/stock.ts";
import { HOST } from "./brand.ts";

export const lodgeNames = [
  "Pine Ridge Lodge",
  "Elk Hollow Lodge",
  "Tamarack Pass Lodge",
  "Coldwater Fork Lodge",
  "High Larch Lodge",
  "Marten Creek Lodge",
] as const;
const roomNames = [
  "Aspen Room",
  "Bear Loft",
  "Cedar Cabin",
  "Fox Den",
  "Hemlock Room",
  "Juniper Suite",
  "Lynx Cabin",
  "Osprey Loft",
  "Spruce Room",
  "Willow Cabin",
];
const bedding: readonly (readonly Bed[])[] = [
  ["king"],
  ["queen"],
  ["double"],
  ["queen", "single"],
  ["single", "single"],
];
const ROOMS = 7;
const SEASON_MARGIN_DAYS = 16;

/** Lodges in their busy season, when each night has its own price and about half are taken. */
export function drawLodges(
  locality: Locality,
  names: readonly string[],
  busy: Stay,
  random: Random,
): Property[] {
  const { streets, destination } = locality;
  const season = range(3 * SEASON_MARGIN_DAYS).map((day) =>
    addDays(busy.checkIn, day - SEASON_MARGIN_DAYS),
  );
  const drawRoom = (id: string, name: string): Room => {
    const nightly = localPrice(
      (destination.typicalNightly * random.int(115, 165)) / 100,
      destination.currency,
    );
    const prices = season.map((night) => {
      const percent = random.int(82, 124) + (weekday(night) >= 5 ? 18 : 0);
      return [night, roundedTo(times(nightly, percent, 100), 100)];
    });
    const rate = {
      ...plainRate(`${id}a`, HOST, nightly, freeUntilHours(168)),
      nightlyOn: Object.fromEntries(prices),
    };
    let isTaken = random.chance(0.4);
    const taken = season.filter(() => {
      isTaken = random.chance(isTaken ? 0.5 : 0.33);
      return isTaken;
    });
    return {
      ...plainRoom(id, { name, beds: random.pick(bedding) }, [rate]),
      taken: taken.map((night) => nightsFrom(night, 1)),
    };
  };
  return drawIds(random, names.length).map((id, index) => {
    const rooms = random
      .sample(roomNames, ROOMS)
      .sort()
      .map((name, number) => drawRoom(`${id}-${number + 1}`, name));
    const at = plotNear(streets, random, [0, 0], [1_200, 2_400]);
    return hotel({ id, name: names[index] ?? id, at, stars: 3, rooms }, random);
  });
}
