import { minimaBy, sortBy } from "../../../engine/lists.ts";
import { minus, plus, roundedTo, times } from "../../../engine/money.ts";
import { core, supporting } from "../../../engine/rubric.ts";
import { limitInPounds, takesDogOf } from "../constraints/pets.ts";
import { type Decoy, qualifying } from "../constraints/problem.ts";
import { hasAmenity } from "../constraints/property.ts";
import { lowestTotal } from "../constraints/terms.ts";
import { bestStayTask } from "../search/best-stay-task.ts";
import { listedTotal } from "../sites/rentals/catalogue.ts";
import { byListedTotal } from "../sites/rentals/decoys.ts";
import { rentals } from "../sites/rentals/index.ts";
import { asheville, austin, denver, halifax, localPrice, portland } from "../world/destinations.ts";
import type { Offer, Trip } from "../world/model.ts";
import { withRate } from "../world/offers.ts";
import { partyOf } from "../world/party.ts";
import { drawStay } from "../world/setup.ts";
import { nightCount, nightsFrom } from "../world/stay.ts";

/** It keeps its own cleaning fee and terms: a copy of the leader's would point to the leader. */
function cheapestBeforeThePetFee(trip: Trip): Decoy {
  return {
    name: "leaves-out-the-pet-fee",
    misread: byListedTotal,
    from: "worse",
    plant(offer, leader, random) {
      const { nightly, cleaningFee } = leader.rate;
      const nights = nightCount(trip.stay);
      const saving = times(nightly, random.int(5, 25), 100);
      const asked = minus(plus(times(nightly, nights), cleaningFee), saving);
      const surcharge = localPrice(random.int(2, 8) * 5, saving.currency);
      return withRate(offer, {
        nightly: roundedTo(times(minus(asked, offer.rate.cleaningFee), 1, nights), 100),
        petFee: roundedTo(plus(leader.rate.petFee, saving, surcharge), 500),
      });
    },
  };
}

export const bigDog = bestStayTask({
  id: "lodging/big-dog",
  title: "Book the cheapest rental whose house rules allow a big dog",
  revision: 2,
  difficulty: 4,
  needsVision: false,
  tags: ["web", "G2", "click", "vis", "nav", "risk"],
  site: rentals,

  seedZero: {
    destination: portland,
    stay: nightsFrom("2026-12-02", 4),
    kilos: 32,
    isListedFirst: false,
  },

  draw: (random) => ({
    destination: random.pick([portland, asheville, austin, denver, halifax]),
    stay: drawStay(random, 3, 6),
    kilos: random.int(27, 44),
    // Whether the best rental looks the cheapest with a yard, as any other place in the list may.
    isListedFirst: random.chance(0.08),
  }),

  errand({ stay, kilos, isListedFirst }) {
    const trip = { stay, party: partyOf({ adults: 2, pets: 1 }) };
    const listed = (offer: Offer): number => listedTotal(offer, trip).minor;
    const [rule, yard] = [takesDogOf(kilos), hasAmenity("fenced-yard", "a fenced yard")];
    return {
      trip,
      constraints: [rule, yard],
      objective: { ...lowestTotal, wish: `${lowestTotal.wish}, pet fee included` },
      decoys: [
        limitInPounds(rule, kilos),
        ...(isListedFirst ? [] : [cheapestBeforeThePetFee(trip)]),
      ],
      // The rule still binds: those that refuse the dog cost less once the pet fees are added.
      ...(isListedFirst && {
        leaderRanks: [3, 3],
        accepts(market, best) {
          const fenced = qualifying(market, { trip, constraints: [yard], objective: lowestTotal });
          return minimaBy(fenced, listed).every((offer) => best.includes(offer));
        },
      }),
      guesses: {
        "fifth-to-ninth-cheapest": (offers, random) => sortBy(offers, listed)[random.int(4, 8)],
      },
      rubric: ({ matchesTrip, meets, isOptimal }) => [
        core("pet-rule", 40, [meets(rule)]),
        supporting("yard", 20, [meets(yard)]),
        core("cheapest", 30, [isOptimal]),
        supporting("reservation-details", 10, [matchesTrip]),
      ],
    };
  },
});
