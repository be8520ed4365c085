// Limits on price, for a search that ranks by something else.

import { minimaBy, range } from "../../../engine/lists.ts";
import { formatPrice, type Money, roundedTo, times } from "../../../engine/money.ts";
import type { Offer, Trip } from "../world/model.ts";
import { offersAt, withEveryRoom, withProperty, withRate } from "../world/offers.ts";
import { totalOf } from "../world/pricing.ts";
import { defineConstraint, plainDetails } from "./define.ts";
import type { Constraint } from "./problem.ts";
import { nightlyUnder, repriced } from "./terms.ts";

const REPRICINGS = 3;

/** Fees do not move with the nightly price, so it takes a few steps to come near a total. */
function pricedNear(offer: Offer, target: Money, priceOf: (offer: Offer) => Money): Offer {
  return range(REPRICINGS).reduce(
    (edited) => repriced(edited, priceOf(edited).minor, target.minor),
    offer,
  );
}

export function totalWithin(cap: Money, trip: Trip): Constraint {
  const priceOf = (offer: Offer): Money => totalOf(offer, trip);
  return defineConstraint({
    id: "budget",
    wish: `come to no more than ${formatPrice(cap)} with every fee and tax`,
    rule: "The total is the last line of the price details for these dates and guests.",
    need: { of: "total", atMost: cap.minor },
    adjust(offer, shouldHold, random) {
      if (shouldHold) return pricedNear(offer, times(cap, random.int(82, 97), 100), priceOf);
      const [cheapest = offer] = minimaBy(
        offersAt(offer.market, offer.property),
        (each) => priceOf(each).minor,
      );
      const { property } = pricedNear(cheapest, times(cap, random.int(103, 118), 100), priceOf);
      return withEveryRoom(withProperty(offer, property), (room) => room);
    },
    margin: (offer) => ({
      what: `the total at ${offer.property.name}`,
      distance: priceOf(offer).minor - cap.minor,
      // Results may round a home's total.
      readingError: offer.property.kind === "hotel" ? 1 : 100,
    }),
  });
}

export function listedUnder(cap: Money): Constraint {
  return nightlyUnder({
    cap,
    wish: `be listed at no more than ${formatPrice(cap)} a night, before fees and taxes`,
    rule: "It is the nightly price of the rate that you book that counts.",
    reckoned: "before fees and taxes",
    priceOf: ({ rate }) => rate.nightly,
    sight: plainDetails.nightly.sight,
    needs: [{ of: "nightly", atMost: cap.minor }],
  });
}

export const noCleaningFee = defineConstraint({
  id: "cleaning-fee",
  wish: "charge no cleaning fee",
  rule: "A cleaning fee is a line of its own in the price details.",
  need: { of: "cleaningFee", atMost: 0 },
  adjust: (offer, shouldHold, random) =>
    withRate(offer, {
      cleaningFee: roundedTo(
        times(offer.rate.nightly, shouldHold ? 0 : random.int(15, 60), 100),
        100,
      ),
    }),
});
