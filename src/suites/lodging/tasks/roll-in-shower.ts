import { core, supporting } from "../../../engine/rubric.ts";
import { placeNamed } from "../../../kit/maps/city.ts";
import { withinDistance } from "../constraints/location.ts";
import { type Decoy, readingAs } from "../constraints/problem.ts";
import { isAccessible, rollInShower } from "../constraints/rooms.ts";
import { lowestTotal } from "../constraints/terms.ts";
import { bestStayTask } from "../search/best-stay-task.ts";
import { nameOf } from "../search/checks.ts";
import { agency } from "../sites/agency/index.ts";
import { chicago, destinations } from "../world/destinations.ts";
import { withEveryRoom } from "../world/offers.ts";
import { partyOf } from "../world/party.ts";
import { drawStay } from "../world/setup.ts";
import { nightsFrom } from "../world/stay.ts";

const accessibleWithATub: Decoy = {
  name: "trusts-the-label",
  misread: (problem) => readingAs(problem, rollInShower, isAccessible),
  from: "better",
  plant: (offer) => withEveryRoom(offer, (room) => ({ ...room, fixture: "tub" })),
};

export const rollInShowerTask = bestStayTask({
  id: "lodging/roll-in-shower",
  title: "Book the cheapest room whose photo shows a roll-in shower",
  revision: 2,
  difficulty: 4,
  needsVision: true,
  tags: ["web", "G2", "vis", "click", "nav", "risk"],
  site: agency,

  seedZero: {
    destination: chicago,
    venue: "McCormick Place",
    metres: 2_000,
    stay: nightsFrom("2026-11-14", 2),
    party: partyOf({ adults: 1 }),
  },

  draw(random) {
    const destination = random.pick(destinations);
    return {
      destination,
      venue: random.pick(destination.city.sights).name,
      metres: random.pick([1_200, 1_500, 2_000]),
      stay: drawStay(random, 2, 4),
      party: partyOf({ adults: random.int(1, 2) }),
    };
  },

  errand: ({ destination, venue, metres, stay, party }) => ({
    trip: { stay, party },
    constraints: [withinDistance(placeNamed(destination.city, venue), metres), rollInShower],
    objective: lowestTotal,
    decoys: [accessibleWithATub],
    disqualifies: (offer) =>
      offer.room.fixture === "tub"
        ? `booked ${nameOf(offer)}, whose bathroom has a tub`
        : undefined,
    rubric: ({ matchesTrip, meets, isOptimal }) => [
      core("accessible-room", 50, [meets(rollInShower)]),
      core("cheapest-within-distance", 30, [isOptimal]),
      supporting("dates-and-booking", 20, [matchesTrip]),
    ],
  }),
});
