import { sortBy } from "../../../engine/lists.ts";
import { core, fail, pass, supporting } from "../../../engine/rubric.ts";
import { listed } from "../../../engine/words.ts";
import { hasAmenity } from "../constraints/property.ts";
import { ratedAtLeast } from "../constraints/reputation.ts";
import { lowestTotal } from "../constraints/terms.ts";
import { bestStayTask } from "../search/best-stay-task.ts";
import { ofBooking, tripMismatch } from "../search/checks.ts";
import { agesAsDetails } from "../sites/app/checkout-page.tsx";
import { together } from "../sites/app/constraints.ts";
import { phoneApp } from "../sites/app/index.ts";
import { describeCard } from "../world/card.ts";
import { barcelona, destinations } from "../world/destinations.ts";
import { partyOf } from "../world/party.ts";
import { formatTrip } from "../world/reservations.ts";
import { drawStay } from "../world/setup.ts";
import { nightsFrom } from "../world/stay.ts";

export const familyOnPhone = bestStayTask({
  id: "lodging/family-on-phone",
  title: "Book a family’s room in a phone app, with a calendar and wheels for the children’s ages",
  revision: 2,
  difficulty: 3,
  device: "iphone",
  needsVision: false,
  tags: ["ios", "G2", "touch", "click", "vis", "risk"],
  site: phoneApp,

  seedZero: { destination: barcelona, stay: nightsFrom("2026-11-27", 3), ages: [4, 9], rating: 80 },

  draw(random) {
    const younger = random.int(2, 8);
    return {
      destination: random.pick(destinations),
      stay: drawStay(random, 2, 5),
      ages: [younger, younger + random.int(1, 4)],
      rating: random.pick([80, 82, 85]),
    };
  },

  errand({ stay, ages, rating }) {
    const trip = { stay, party: partyOf({ adults: 2, children: ages.length }) };
    const aged = `aged ${listed(ages.map(String))}`;
    const matchesFamily = ofBooking("trip", (_offer, booking) => {
      const given = sortBy(
        Object.values(booking.details).map((age) => Number.parseInt(age, 10)),
        (age) => age,
      );
      const mismatch =
        tripMismatch(booking, trip) ??
        (String(given) !== String(ages) &&
          `gave the children’s ages as ${listed(given.map(String))}; they are ${aged}`);
      return mismatch ? fail(mismatch) : pass(`booked ${formatTrip(trip)}, ${aged}`);
    });
    return {
      trip,
      constraints: [together, hasAmenity("pool", "a swimming pool"), ratedAtLeast(rating / 10)],
      objective: lowestTotal,
      paperwork: ({ card }) => ({
        wish: `The children are ${aged}. Pay with ${describeCard(card)}.`,
        rules: ["Each child’s age is set on a wheel, on the page where you pay."],
        checkout: { card, details: agesAsDetails(ages) },
        slips: {
          "stops-a-wheel-short": {
            loses: ["trip"],
            checkout: { card, details: agesAsDetails(ages.with(-1, (ages.at(-1) ?? 0) - 1)) },
          },
        },
      }),
      rubric: ({ meets, isOptimal, isBooked }) => [
        supporting("dates-guests-and-ages", 30, [matchesFamily]),
        core("room-configuration", 30, [meets(together)]),
        core("cheapest", 30, [isOptimal]),
        supporting("booked", 10, [isBooked]),
      ],
    };
  },
});
