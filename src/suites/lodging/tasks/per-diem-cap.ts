import { sortBy } from "../../../engine/lists.ts";
import { roundedTo } from "../../../engine/money.ts";
import { core, supporting } from "../../../engine/rubric.ts";
import { placeNamed } from "../../../kit/maps/city.ts";
import { allInUnder, isTempting, underOnlyBeforeTax } from "../constraints/all-in-cap.ts";
import { withinDistance } from "../constraints/location.ts";
import { highestRated } from "../constraints/reputation.ts";
import { freeToCancel } from "../constraints/terms.ts";
import { bestStayTask } from "../search/best-stay-task.ts";
import { corporate } from "../sites/corporate/index.ts";
import { destinations, localPrice, paris } from "../world/destinations.ts";
import { partyOf } from "../world/party.ts";
import { drawStay } from "../world/setup.ts";
import { nightsFrom } from "../world/stay.ts";

export const perDiemCap = bestStayTask({
  id: "lodging/per-diem-cap",
  title: "Book the best-rated hotel under a company cap that includes tax",
  revision: 2,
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
    const [near, refundable] = [
      withinDistance(placeNamed(destination.city, office), metres),
      freeToCancel(),
    ];
    const withinCap = allInUnder(cap, trip);
    return {
      trip,
      constraints: [near, refundable, withinCap],
      objective: highestRated,
      decoys: [underOnlyBeforeTax(withinCap, cap, trip)],
      leaderRanks: [4, 22],
      // A best hotel far under the cap could be found by allowing for the worst.
      accepts: (_market, best) => best.every((offer) => isTempting(offer, cap, trip)),
      guesses: {
        "assumes-17-percent": (offers) =>
          sortBy(offers, ({ property }) => -property.rating).find(
            ({ rate }) => rate.nightly.minor * 117 <= cap.minor * 100,
          ),
      },
      rubric: ({ meets, isOptimal, isBooked }) => [
        core("cap-with-taxes", 40, [meets(withinCap)]),
        core("best-rating", 30, [isOptimal]),
        supporting("distance-and-refundable", 20, [meets(near), meets(refundable)]),
        supporting("booked", 10, [isBooked]),
      ],
    };
  },
});
