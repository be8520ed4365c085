import type { Random } from "../../../../engine/random.ts";
import { plotNear } from "../../../../kit/maps/addresses.ts";
import type { Bed } from "../../world/beds.ts";
import { localPrice } from "../../world/destinations.ts";
import { hotel, plainRate, plainRoom } from "../../world/hotels.ts";
import type { Property, Rate } from "../../world/model.ts";
import { freeUntilHours } from "../../world/policies.ts";
import { drawIds, type Locality } from "../../world/stock.ts";
import { HOST, NAME } from "./brand.ts";

const bedChoices = {
  "one king": ["king"],
  "two queens": ["queen", "queen"],
} as const satisfies Record<string, readonly Bed[]>;
export type BedChoice = keyof typeof bedChoices;

/** In the order of the page, which leads with what the hotel would rather sell. */
const grades = { Premier: 122, Classic: 100 } as const;
const plans = [
  { name: "Everyday Flexible (FLX1)", percent: 100, hours: 24 },
  { name: "Stay Longer (STY3)", percent: 91, hours: 48 },
  { name: "Book Ahead (ADV7)", percent: 85, hours: 72 },
] as const;

/** Both kinds of bed cost the same within one grade and plan. */
export function drawChainHotels({ streets, destination }: Locality, random: Random): Property[] {
  const districts = random.shuffle(streets.city.districts);
  return drawIds(random, 4).flatMap((id, index) => {
    const district = districts[index];
    if (!district) return [];
    const dollars = (destination.typicalNightly * random.int(110, 150)) / 100;
    const rooms = Object.entries(grades).flatMap(([grade, gradePercent]) =>
      Object.entries(bedChoices).map(([choice, beds]) => {
        const roomId = `${id}-${grade.charAt(0)}${beds.length}`;
        const rates = plans.map(({ name, percent, hours }, plan): Rate => {
          const nightly = localPrice(
            (dollars * gradePercent * percent) / 10_000,
            destination.currency,
          );
          return {
            ...plainRate(`${roomId}${plan}`, HOST, nightly, freeUntilHours(hours)),
            name,
            paysLater: true,
          };
        });
        return {
          ...plainRoom(roomId, { name: `${grade} Room, ${choice}`, beds }, rates),
          units: 8,
        };
      }),
    );
    const at = plotNear(streets, random, district.at, [0, 600]);
    return hotel({ id, name: `${NAME} ${district.name}`, at, stars: 4, rooms }, random);
  });
}
