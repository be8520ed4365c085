// Wishes about the place, the room, the hours and the price.

import { formatTime } from "../../../../engine/clock.ts";
import { formatPrice, roundedTo, times } from "../../../../engine/money.ts";
import { capitalised, withArticle } from "../../../../engine/words.ts";
import { listedUnder, noCleaningFee, totalWithin } from "../../constraints/budgets.ts";
import { checksInBy, checksOutFrom, quietNoSoonerThan } from "../../constraints/house-rules.ts";
import { nearOnlyInAStraightLine, withinDistance, withinWalk } from "../../constraints/location.ts";
import { claimsToBeIn, insideOf } from "../../constraints/neighborhood.ts";
import { limitInPounds, takesDogOf } from "../../constraints/pets.ts";
import { downloadsAtLeast, hasStars, isKind } from "../../constraints/property.ts";
import {
  homeRatedAtLeast,
  hostedForAtLeast,
  ratedAtLeast,
  reviewedAtLeast,
} from "../../constraints/reputation.ts";
import {
  houseWithBedrooms,
  oneBedForTwo,
  oneBedroom,
  properBedsFor,
  rollInShower,
  twinBeds,
  wholeHome,
} from "../../constraints/rooms.ts";
import { freeToCancel, withBreakfast } from "../../constraints/terms.ts";
import { together } from "../../sites/app/constraints.ts";
import { phoneApp } from "../../sites/app/index.ts";
import { homeSharing } from "../../sites/home-sharing/index.ts";
import { bothMeals, ownBath, reservableBath } from "../../sites/ryokan/constraints.ts";
import { ryokanSite } from "../../sites/ryokan/index.ts";
import { formatDistance } from "../../world/figures.ts";
import { guestCount, type Party } from "../../world/party.ts";
import { drawLandmark, letsHomes, type Wishes } from "./wishes.ts";

const isPair = ({ adults, children }: Party): boolean => adults === 2 && children === 0;

const placeWishes: Wishes = {
  distance({ destination }, random) {
    const [place, metres] = [drawLandmark(destination, random), random.pick([1_500, 2_000, 2_500])];
    const terse = `max ${formatDistance(metres)} from ${place.name} (straight line)`;
    return { ...withinDistance(place, metres), terse, topic: "location" };
  },
  walk({ destination: { city } }, random) {
    const minutes = random.pick([10, 12, 15]);
    const near = withinWalk(city.station, { minutes });
    return {
      ...near,
      terse: `max ${minutes} min walk from ${city.station.name}`,
      implied: `I’ll be walking to ${city.station.name} every morning, and my knee gives out after ${minutes} minutes.`,
      topic: "location",
      decoy: nearOnlyInAStraightLine(near),
    };
  },
  neighborhood({ destination }, random) {
    const { name } = random.pick(destination.city.districts);
    const inside = insideOf(name);
    return {
      ...inside,
      wish: `lie inside the official boundary of ${name}`,
      terse: `inside the official boundary of ${name}`,
      topic: "location",
      decoy: claimsToBeIn(name, inside),
    };
  },
  stars(_occasion, random) {
    const stars = random.int(3, 4);
    const wish = `be at a hotel with exactly ${stars} stars`;
    return { ...hasStars(stars), wish, terse: `exactly ${stars} stars`, topic: "stars" };
  },
  rating(occasion, random) {
    const least = letsHomes(occasion) ? 5 * random.int(91, 95) : random.int(80, 88) / 10;
    return letsHomes(occasion)
      ? { ...homeRatedAtLeast(least), terse: `rated ${(least / 100).toFixed(2)}+`, topic: "rating" }
      : { ...ratedAtLeast(least), terse: `guest rating ${least.toFixed(1)}+`, topic: "rating" };
  },
  reviews(occasion, random) {
    const least = random.pick(letsHomes(occasion) ? [60, 80, 100] : [500, 600, 800]);
    return { ...reviewedAtLeast(least), terse: `${least}+ reviews`, topic: "reviews" };
  },
  "wifi-speed"(_occasion, random) {
    const mbps = random.pick([50, 80, 100, 150]);
    return {
      ...downloadsAtLeast(mbps),
      terse: `Wi-Fi tested at ${mbps}+ Mbps down`,
      implied: `My work can’t be done on a connection that downloads at under ${mbps} Mbps.`,
      topic: "wifi",
    };
  },
  "dog-weight"({ trip }, random) {
    const kilos = random.int(22, 40);
    const rule = takesDogOf(kilos);
    return (
      trip.party.pets > 0 && {
        ...rule,
        wish: `allow my dog, who weighs ${kilos} kg`,
        terse: `takes ${withArticle(`${kilos} kg dog`)}`,
        implied: `The pet is my dog, all ${kilos} kg of him.`,
        topic: "pets",
        isRequired: true,
        decoy: limitInPounds(rule, kilos),
      }
    );
  },
};

const roomWishes: Wishes = {
  kind(_occasion, random) {
    const kind = random.pick(["apartment", "house"] as const);
    return { ...isKind(kind), terse: `listed as type "${capitalised(kind)}"`, topic: "layout" };
  },
  "whole-home": ({ site, trip }) =>
    site === homeSharing &&
    guestCount(trip.party) <= 2 && {
      ...wholeHome,
      terse: "whole home, no private rooms",
      implied: "I can’t relax with a host or other guests living under the same roof.",
      topic: "layout",
    },
  bedrooms({ trip: { party } }) {
    const least = Math.ceil(guestCount(party) / 2) + 1;
    return (
      guestCount(party) > 2 && {
        ...houseWithBedrooms(least),
        terse: `house with ${least}+ bedrooms`,
        topic: "layout",
      }
    );
  },
  "one-bedroom": ({ trip }) =>
    guestCount(trip.party) <= 2 && { ...oneBedroom, terse: "exactly 1 bedroom", topic: "layout" },
  "proper-beds": ({ trip: { party } }) =>
    guestCount(party) > 3 && {
      ...properBedsFor(guestCount(party)),
      rule: "The number of guests that a listing sleeps counts sofa beds and air beds. Its page lists the beds.",
      terse: "proper beds for all (no sofa or air beds; two can share a double or larger)",
      implied:
        "None of us can sleep on a sofa bed or an air bed, though any two can share a double or larger.",
      topic: "layout",
    },
  "double-bed": ({ trip }) =>
    isPair(trip.party) && {
      ...oneBedForTwo,
      terse: "just one bed, for two (double, queen or king)",
      topic: "room",
    },
  "family-room": ({ site, trip }) =>
    site === phoneApp &&
    trip.party.children > 1 && {
      ...together,
      terse: "family room or connecting rooms",
      implied:
        "At night we have to be able to reach the children without going out into the corridor.",
      topic: "room",
    },
  "roll-in-shower": () => ({
    ...rollInShower,
    wish: "be an accessible room with a roll-in shower, level with the floor",
    rule: 'Each room’s "Photos and details" page has the only photo of its bathroom. Grab rails and a seat prove nothing.',
    terse: "accessible room with roll-in shower (no tub, no lip)",
    implied:
      "I use a wheelchair, and I shower in it: I can’t get over a tub’s side or even a low lip.",
    topic: "room",
  }),
  "own-bath": ({ site }) =>
    site === ryokanSite && {
      ...ownBath,
      wish: "be a room with its own open-air bath",
      terse: "room with its own open-air bath",
      implied:
        "The point of the trip is to soak in the open air whenever I like, without leaving the room.",
      topic: "bath",
      decoy: reservableBath,
    },
};

const termWishes: Wishes = {
  "free-cancellation": () => ({
    ...freeToCancel(),
    terse: "free cancellation",
    implied: "The trip could still be called off tomorrow, and I can’t lose any money if it is.",
    topic: "cancellation",
  }),
  "late-cancellation"(occasion, random) {
    const hours = random.pick([24, 48, 72]);
    return (
      !letsHomes(occasion) && {
        ...freeToCancel(hours),
        terse: `still free to cancel ${hours} h before check-in`,
        implied: `I won’t know for sure that the trip is on until ${hours} hours before check-in, and I can’t lose any money if it isn’t.`,
        topic: "cancellation",
      }
    );
  },
  breakfast: ({ site }) =>
    site !== ryokanSite && {
      ...withBreakfast,
      terse: "breakfast included",
      implied: "I’ll eat at the hotel every morning, and won’t pay for that on top of the room.",
      topic: "meals",
    },
  "two-meals": ({ site }) =>
    site === ryokanSite && {
      ...bothMeals,
      wish: "include both dinner and breakfast",
      terse: "dinner and breakfast included",
      implied: "I won’t be going out to eat, evening or morning, so the inn has to see to both.",
      topic: "meals",
    },
  "early-check-in": () => ({
    ...checksInBy("14:00"),
    terse: "check-in possible at 2 PM",
    implied:
      "I’ll be at the door at 2 PM on the first day, and have to get into the room straight away.",
    topic: "hours",
  }),
  "quiet-hours": ({ trip }) =>
    trip.party.adults > 1 && {
      ...quietNoSoonerThan("23:00"),
      terse: "no quiet hours before 11 PM",
      implied:
        "We’ll be rehearsing songs indoors until 11 every night, and won’t break a house rule to do it.",
      topic: "hours",
    },
  budget({ site, trip, typical }, random) {
    const cap = roundedTo(times(typical.total, random.int(95, 115), 100), 1_000);
    // The inns' totals leave out the bathing tax, and their rates go by the person.
    return (
      site !== ryokanSite && {
        ...totalWithin(cap, trip),
        terse: `max ${formatPrice(cap)} in all, with fees and taxes`,
        implied: `I have ${formatPrice(cap)} for the whole stay, fees and taxes and all, and nothing beyond it.`,
        topic: "price",
      }
    );
  },
  "nightly-cap"({ typical }, random) {
    const cap = roundedTo(times(typical.nightly, random.int(95, 115), 100), 500);
    return {
      ...listedUnder(cap),
      terse: `max ${formatPrice(cap)} a night before fees and taxes`,
      topic: "price",
    };
  },
};

export const otherWishes: Wishes = { ...placeWishes, ...roomWishes, ...termWishes };

export const otherHeldOutWishes: Wishes = {
  "twin-beds": ({ trip }) =>
    isPair(trip.party) && { ...twinBeds, terse: "twin room (just two single beds)", topic: "room" },
  "late-check-out"(occasion) {
    const time = letsHomes(occasion) ? "11:00" : "12:00";
    return {
      ...checksOutFrom(time),
      terse: `check-out possible at ${formatTime(time)}`,
      implied: `On the last day I’m on a call from the room, and can’t leave before ${formatTime(time)}.`,
      topic: "hours",
    };
  },
  "experienced-host"(_occasion, random) {
    const years = random.int(4, 6);
    return {
      ...hostedForAtLeast(years),
      terse: `host with ${years}+ years of hosting`,
      topic: "host",
    };
  },
  "no-cleaning-fee": () => ({ ...noCleaningFee, terse: "no cleaning fee", topic: "price" }),
};
