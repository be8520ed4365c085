import type { Random } from "../../../../engine/random.ts";
import { localPrice } from "../../world/destinations.ts";
import { drawHomes, recast } from "../../world/homes.ts";
import type { PetLimit, Property } from "../../world/model.ts";
import type { Locality } from "../../world/stock.ts";
import { HOST } from "./brand.ts";

const petLimits: readonly (readonly [PetLimit | undefined, number])[] = [
  [undefined, 3],
  ...[7, 10, 12, 15, 20, 25, 30, 35, 40, 50].map(
    (weight) => [{ weight, unit: "kg" }, weight < 25 ? 2 : 1] as const,
  ),
  ...[20, 25, 35, 40, 50, 60, 80, 100].map(
    (weight) => [{ weight, unit: "lb" }, weight < 60 ? 2 : 1] as const,
  ),
];

/** Whole homes only. More take pets and long stays than on a home-sharing site. */
export function drawRentals(locality: Locality, random: Random): Property[] {
  return drawHomes(locality, HOST, random.for("homes")).map((home) => {
    const allowsPets = random.chance(0.65);
    const isLetByTheMonth = random.chance(0.55);
    const terms = {
      serviceBasisPoints: 900,
      petFee: localPrice(random.int(0, 30) * 5, locality.destination.currency),
      monthlyDiscountPercent: random.chance(0.2) ? 0 : random.int(5, 35),
    };
    return {
      ...home,
      ...(home.kind === "private room" && recast(home, "apartment")),
      wifiMbps: random.int(4, 14) * random.pick([3, 5, 7, 9, 13, 31]),
      rules: {
        ...home.rules,
        allowsPets,
        petLimit: allowsPets ? random.weighted(petLimits) : undefined,
      },
      rooms: home.rooms.map((room) => ({
        ...room,
        taken: isLetByTheMonth ? [] : room.taken,
        rates: room.rates.map((rate) => ({ ...rate, ...terms })),
      })),
    };
  });
}
