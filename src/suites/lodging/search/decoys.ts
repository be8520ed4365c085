import { plus, roundedTo, times } from "../../../engine/money.ts";
import { distance } from "../../../kit/maps/geometry.ts";
import { listedTotal } from "../sites/rentals/catalogue.ts";
import { withRate } from "../world/offers.ts";
import type { WalkLimit } from "./constraints.ts";
import { type Decoy, readingAs } from "./problem.ts";

export function nearOnlyInAStraightLine(near: WalkLimit): Decoy {
  const { place, metres } = near;
  return {
    name: "measures-a-straight-line",
    misread: (problem) =>
      readingAs(problem, near, ({ property }) => distance(property.at, place.at) <= metres),
    from: "better",
    plant: (offer, _leader, random) => near.disguise(offer, random),
  };
}

export const cheapestBeforeFees: Decoy = {
  name: "compares-nightly-prices",
  misread: (problem) => ({
    ...problem,
    objective: { ...problem.objective, cost: ({ rate }) => rate.nightly.minor },
  }),
  from: "worse",
  plant(offer, { rate }, random) {
    const nightly = roundedTo(times(rate.nightly, random.int(91, 98), 100), 100);
    const cleaningFee = roundedTo(
      plus(rate.cleaningFee, times(rate.nightly, random.int(25, 50), 100)),
      100,
    );
    return withRate(offer, { nightly, cleaningFee });
  },
};

/** Takes the totals in a rental site's results at their word. */
export const byListedTotal: Decoy["misread"] = (problem) => ({
  ...problem,
  objective: { ...problem.objective, cost: (offer, trip) => listedTotal(offer, trip).minor },
});
