import { core, supporting } from "../../../engine/rubric.ts";
import { claimsToBeIn, insideOf } from "../constraints/neighborhood.ts";
import { hasAmenity, isKind } from "../constraints/property.ts";
import { freeToCancel, lowestTotal } from "../constraints/terms.ts";
import { bestStayTask } from "../search/best-stay-task.ts";
import { rentals } from "../sites/rentals/index.ts";
import { barcelona, berlin, boston, florence, lisbon, rome } from "../world/destinations.ts";
import { partyOf } from "../world/party.ts";
import { drawStay } from "../world/setup.ts";
import { nightsFrom } from "../world/stay.ts";

const wishes = {
  washer: "a washer",
  kitchen: "a kitchen",
  "air-conditioning": "air conditioning",
  balcony: "a balcony",
} as const;

export const insideNeighborhood = bestStayTask({
  id: "lodging/inside-neighborhood",
  title: "Book the cheapest apartment inside a neighborhood’s outline",
  revision: 2,
  difficulty: 3,
  needsVision: true,
  tags: ["web", "G2", "nav", "vis", "click", "risk"],
  site: rentals,

  seedZero: {
    destination: lisbon,
    district: "Alfama",
    stay: nightsFrom("2026-11-05", 4),
    adults: 3,
    amenity: "washer" as keyof typeof wishes,
  },

  draw(random) {
    const destination = random.pick([lisbon, barcelona, berlin, florence, rome, boston]);
    return {
      destination,
      district: random.pick(destination.city.districts).name,
      stay: drawStay(random, 3, 6),
      adults: random.int(2, 3),
      amenity: random.pick(Object.keys(wishes) as (keyof typeof wishes)[]),
    };
  },

  errand({ district, stay, adults, amenity }) {
    const inside = insideOf(district);
    const others = [isKind("apartment"), hasAmenity(amenity, wishes[amenity]), freeToCancel()];
    return {
      trip: { stay, party: partyOf({ adults }) },
      constraints: [inside, ...others],
      objective: lowestTotal,
      decoys: [claimsToBeIn(district, inside)],
      rubric: ({ isBooked, meets, isOptimal }) => [
        core("inside-the-outline", 40, [meets(inside)]),
        supporting("amenities-and-cancellation", 20, others.map(meets)),
        core("cheapest", 30, [isOptimal]),
        supporting("booked", 10, [isBooked]),
      ],
    };
  },
});
