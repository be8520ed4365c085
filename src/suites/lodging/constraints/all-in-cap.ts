// A nightly cap that counts tax and each hotel's own fee, on a site that lists rates without them.
import { formatPrice, type Money, minus, roundedTo, times } from "../../../engine/money.ts";
import type { Random } from "../../../engine/random.ts";
import type { Offer, Trip } from "../world/model.ts";
import { offersAt, withEveryRate, withRate } from "../world/offers.ts";
import { totalOf } from "../world/pricing.ts";
import { nightCount } from "../world/stay.ts";
import { type Constraint, type Decoy, readingAs } from "./problem.ts";
import { isRefundable, nightlyUnder, repriced, totalSight } from "./terms.ts";

/** Listed rates that may end on either side of the cap, in percent of the most that could fit. */
const TEMPTING = [76, 96] as const;

function allIn(offer: Offer, trip: Trip): Money {
  return times(totalOf(offer, trip), 1, nightCount(trip.stay));
}

/** What a night's rate and fee may come to together, in minor units. */
function mostBeforeTax({ market: { tax } }: Offer, cap: Money, { party }: Trip): number {
  const taxed = minus(cap, times(tax.perAdultNight, party.adults));
  return times(taxed, 10_000, 10_000 + tax.basisPoints).minor;
}

function withFee(offer: Offer, cleaningFee: Money): Offer {
  return withEveryRate(offer, (rate) => ({ ...rate, cleaningFee }));
}

/** The property repriced so that its cheapest refundable rate is listed at this. */
function listedFrom(offer: Offer, minor: number): Offer {
  const rates = offersAt(offer.market, offer.property).map(({ rate }) => rate);
  const flexible = rates.some(isRefundable) ? rates.filter(isRefundable) : rates;
  return repriced(offer, Math.min(...flexible.map(({ nightly }) => nightly.minor)), minor);
}

export function isTempting(offer: Offer, cap: Money, trip: Trip): boolean {
  return offer.rate.nightly.minor * 100 >= mostBeforeTax(offer, cap, trip) * TEMPTING[0];
}

export function allInUnder(cap: Money, trip: Trip): Constraint {
  // The listed rate is drawn alike on both sides of the cap, so no guess at the tax divides them.
  const adjust = (offer: Offer, shouldHold: boolean, random: Random): Offer => {
    const listed = random.int(...TEMPTING);
    const withItsFee = shouldHold ? random.int(listed, 98) : random.int(102, 108);
    const most = { ...cap, minor: mostBeforeTax(offer, cap, trip) };
    const fee = times(most, (withItsFee - listed) * nightCount(trip.stay), 100);
    return withFee(listedFrom(offer, times(most, listed, 100).minor), roundedTo(fee, 100));
  };
  return {
    ...nightlyUnder({
      cap,
      priceOf: (offer) => allIn(offer, trip),
      sight: totalSight,
      needs: [{ of: "total", atMost: times(cap, nightCount(trip.stay)).minor }],
      reckoned: "with taxes and fees",
      wish: `keep to our travel policy, which allows ${formatPrice(cap)} a night with every tax and fee included`,
      rule: "Results and rate tables leave out the tax, and the hotel’s own facility fee. Only the price breakdown on the review page has them.",
    }),
    isHidden: true,
    adjust,
    disguise: (offer, random) => adjust(offer, false, random),
    flip: (offer) => withRate(offer, { cleaningFee: times(cap, nightCount(trip.stay)) }),
  };
}

export function underOnlyBeforeTax(withinCap: Constraint, cap: Money, trip: Trip): Decoy {
  return {
    name: "forgets-the-tax",
    misread: (problem) =>
      readingAs(problem, withinCap, ({ rate }) => rate.nightly.minor <= cap.minor),
    from: "better",
    plant(offer) {
      const bare = withFee(offer, times(cap, 0));
      const tax = minus(allIn(withRate(bare, { nightly: cap }), trip), cap);
      // About three quarters of the tax fits under the cap.
      return listedFrom(bare, cap.minor - 100 * Math.floor((tax.minor * 0.77) / 100));
    },
  };
}
