import { minimaBy } from "../../../engine/lists.ts";
import { roundedTo, usd } from "../../../engine/money.ts";
import { core, supporting } from "../../../engine/rubric.ts";
import { nearOnlyInAStraightLine, withinWalk } from "../constraints/location.ts";
import { nearMisses } from "../constraints/problem.ts";
import { hasAmenity } from "../constraints/property.ts";
import { cheapestBeforeFees, lowestTotal, totalAtMost } from "../constraints/terms.ts";
import { bestStayTask } from "../search/best-stay-task.ts";
import { homeSharing } from "../sites/home-sharing/index.ts";
import {
  berlin,
  boston,
  chicago,
  florence,
  kyoto,
  lisbon,
  localPrice,
  rome,
} from "../world/destinations.ts";
import { metresFrom } from "../world/figures.ts";
import type { Offer } from "../world/model.ts";
import { partyOf } from "../world/party.ts";
import { drawStay } from "../world/setup.ts";
import { nightCount, nightsFrom } from "../world/stay.ts";

export const cribNearStation = bestStayTask({
  id: "lodging/crib-near-station",
  title: "Book the cheapest home with a crib near the station",
  revision: 2,
  difficulty: 3,
  needsVision: true,
  tags: ["web", "G2", "nav", "vis", "click", "risk"],
  site: homeSharing,

  seedZero: {
    destination: { ...kyoto, currency: "USD", tax: { ...kyoto.tax, perAdultNight: 200 } },
    stay: nightsFrom("2026-12-18", 3),
    party: partyOf({ adults: 2, infants: 1 }),
    minutes: 10,
    cap: usd(700),
  },

  draw(random) {
    const destination = random.pick([kyoto, lisbon, chicago, berlin, florence, rome, boston]);
    const stay = drawStay(random, 2, 5);
    const dollars =
      (destination.typicalNightly * (nightCount(stay) + 0.4) * random.int(150, 175)) / 100;
    return {
      destination,
      stay,
      party: partyOf({
        adults: random.pick([1, 2, 2, 2]),
        children: random.pick([0, 0, 1]),
        infants: 1,
      }),
      minutes: random.pick([8, 10, 12, 15]),
      cap: roundedTo(localPrice(dollars, destination.currency), 1_000),
    };
  },

  errand({ destination, stay, party, minutes, cap }) {
    const crib = hasAmenity("crib", "a crib");
    const near = withinWalk(destination.city.station, { minutes });
    const budget = totalAtMost(cap);
    const problem = {
      trip: { stay, party },
      constraints: [crib, near, budget],
      objective: lowestTotal,
    };
    const looksAway = (offer: Offer): number => metresFrom(offer, near.place);
    return {
      ...problem,
      decoys: [nearOnlyInAStraightLine(near), cheapestBeforeFees],
      lookalikesAhead: 18,
      // A home at the station's door is plainly within the walk, so its pin would give it away.
      accepts: (market, best) =>
        nearMisses(market, problem, near).some((miss) =>
          best.every((offer) => looksAway(miss) < looksAway(offer)),
        ),
      guesses: {
        "looks-nearest": (offers) => minimaBy(offers, looksAway)[0],
      },
      rubric: ({ matchesTrip, meets, isOptimal }) => [
        supporting("dates-and-guests", 20, [matchesTrip]),
        core("crib-and-distance", 30, [meets(crib), meets(near)]),
        core("cheapest", 30, [isOptimal]),
        supporting("within-cap", 20, [meets(budget)]),
      ],
    };
  },
});
