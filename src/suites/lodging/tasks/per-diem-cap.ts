import { formatPrice, type Money, minus, roundedTo, times } from "../../../engine/money.ts";
import { core, supporting } from "../../../engine/rubric.ts";
import { placeNamed } from "../../../kit/maps/city.ts";
import { bestStayTask } from "../search/best-stay-task.ts";
import { highestRated, withinDistance } from "../search/constraints.ts";
import { type Decoy, readingAs } from "../search/problem.ts";
import { freeToCancel, isRefundable, nightlyUnder, repriced } from "../search/terms.ts";
import { corporate } from "../sites/corporate/index.ts";
import { destinations, localPrice, paris } from "../world/destinations.ts";
import type { Offer } from "../world/model.ts";
import { offersAt, withRate } from "../world/offers.ts";
import { partyOf } from "../world/party.ts";
import { totalOf } from "../world/pricing.ts";
import { drawStay } from "../world/setup.ts";
import { nightCount, nightsFrom } from "../world/stay.ts";

export const perDiemCap = bestStayTask({
  id: "lodging/per-diem-cap",
  title: "Book the best-rated hotel under a company cap that includes tax",
  revision: 1,
  difficulty: 3,
  needsVision: false,
  tags: ["web", "G2", "click", "vis", "nav", "risk"],
  site: corporate,

  seedZero: {
    destination: paris,
    office: "La Défense",
    metres: 3_000,
    stay: nightsFrom("2026-11-18", 3),
    cap: { minor: 21_000, currency: paris.currency },
  },

  draw(random) {
    const destination = random.pick(destinations);
    const dollars = (destination.typicalNightly * random.int(130, 155)) / 100;
    return {
      destination,
      office: random.pick(destination.city.sights).name,
      metres: random.pick([1_500, 2_000, 2_500]),
      stay: drawStay(random, 2, 4),
      cap: roundedTo(localPrice(dollars, destination.currency), 500),
    };
  },

  errand({ destination, office, metres, stay, cap }) {
    const trip = { stay, party: partyOf({ adults: 1 }) };
    const priceOf = (offer: Offer): Money => times(totalOf(offer, trip), 1, nightCount(stay));
    const [near, refundable] = [
      withinDistance(placeNamed(destination.city, office), metres),
      freeToCancel(),
    ];
    const withinCap = nightlyUnder({
      cap,
      priceOf,
      reckoned: "with taxes",
      wish: `keep to our travel policy, which allows ${formatPrice(cap)} a night with every tax included`,
      rule: "Results and rate tables leave the tax out. Only the price breakdown on the review page has it.",
    });
    const underOnlyBeforeTax: Decoy = {
      name: "forgets-the-tax",
      misread: (problem) =>
        readingAs(problem, withinCap, ({ rate }) => rate.nightly.minor <= cap.minor),
      from: "better",
      plant(offer) {
        const tax = minus(priceOf(withRate(offer, { nightly: cap })), cap);
        const flexible = offersAt(offer.market, offer.property).filter(({ rate }) =>
          isRefundable(rate),
        );
        const lowest = Math.min(...flexible.map(({ rate }) => rate.nightly.minor));
        // About three quarters of the tax fits under the cap.
        return repriced(offer, lowest, cap.minor - 100 * Math.floor((tax.minor * 0.77) / 100));
      },
    };
    return {
      trip,
      constraints: [near, refundable, withinCap],
      objective: highestRated,
      decoys: [underOnlyBeforeTax],
      leaderRanks: [4, 18],
      paperwork: () => ({
        wish: "It is billed to the company, so no card is needed.",
        rules: [],
        checkout: {},
      }),
      rubric: ({ meets, isOptimal, isBooked }) => [
        core("cap-with-taxes", 40, [meets(withinCap)]),
        core("best-rating", 30, [isOptimal]),
        supporting("distance-and-refundable", 20, [meets(near), meets(refundable)]),
        supporting("booked", 10, [isBooked]),
      ],
    };
  },
});
