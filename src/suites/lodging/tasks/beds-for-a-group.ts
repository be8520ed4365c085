import { roundedTo, usd } from "../../../engine/money.ts";
import { core, supporting } from "../../../engine/rubric.ts";
import { hasAmenity } from "../constraints/property.ts";
import { houseWithBedrooms, properBedsFor } from "../constraints/rooms.ts";
import { cheapestBeforeFees, lowestTotal, totalAtMost } from "../constraints/terms.ts";
import { bestStayTask } from "../search/best-stay-task.ts";
import { homeSharing } from "../sites/home-sharing/index.ts";
import { asheville, destinations, localPrice } from "../world/destinations.ts";
import { partyOf } from "../world/party.ts";
import { drawStay } from "../world/setup.ts";
import { nightCount, nightsFrom } from "../world/stay.ts";

const treats = { "hot-tub": "a hot tub", gym: "a gym", parking: "free parking" } as const;

export const bedsForAGroup = bestStayTask({
  id: "lodging/beds-for-a-group",
  title: "Book the cheapest house with a proper bed for everyone",
  revision: 2,
  difficulty: 4,
  needsVision: false,
  tags: ["web", "G2", "click", "vis", "nav", "risk"],
  site: homeSharing,

  seedZero: {
    // It is Thanksgiving weekend.
    destination: { ...asheville, typicalNightly: 225, isForGroups: true },
    stay: nightsFrom("2026-11-26", 3),
    adults: 8,
    bedrooms: 4,
    treat: "hot-tub" as keyof typeof treats,
    cap: usd(2_400),
  },

  draw(random) {
    const destination = random.pick(destinations.filter(({ isSpacious }) => isSpacious));
    const stay = drawStay(random, 3, 5);
    const dollars =
      (destination.typicalNightly * (nightCount(stay) + 0.4) * random.int(295, 330)) / 100;
    return {
      // With few houses that sleep the group, any of them would be a fair guess.
      destination: { ...destination, isForGroups: true },
      stay,
      adults: random.int(7, 9),
      bedrooms: 4,
      treat: random.pick(["hot-tub", "hot-tub", "gym", "parking"] as const),
      cap: roundedTo(localPrice(dollars, destination.currency), 5_000),
    };
  },

  errand({ stay, adults, bedrooms, treat, cap }) {
    const [size, beds] = [houseWithBedrooms(bedrooms), properBedsFor(adults)];
    const amenity = hasAmenity(treat, treats[treat]);
    return {
      trip: { stay, party: partyOf({ adults }) },
      constraints: [size, beds, amenity, totalAtMost(cap)],
      objective: lowestTotal,
      decoys: [cheapestBeforeFees],
      lookalikesAhead: 18,
      rubric: ({ matchesTrip, meets, isOptimal }) => [
        core("bed-constraints", 40, [meets(size), { ...meets(beds), share: 3 }]),
        supporting("amenities", 20, [meets(amenity)]),
        core("cheapest", 30, [isOptimal]),
        supporting("guests-and-dates", 10, [matchesTrip]),
      ],
    };
  },
});
