// Constraints on beds and bathrooms.

import { minimaBy } from "../../../engine/lists.ts";
import { count } from "../../../engine/words.ts";
import {
  type Bed,
  bedKinds,
  bedsIn,
  formatBeds,
  placesIn,
  type Sleeping,
  sleepingIn,
} from "../world/beds.ts";
import { facts } from "../world/facts.ts";
import { bedroomsFilter, featureFilter, keyOf, kindFilter } from "../world/filters.ts";
import { recast } from "../world/homes.ts";
import { type Fixture, type Offer, type Room, wholeHomeKinds } from "../world/model.ts";
import { offersIn, withEveryRoom, withProperty, withRoom } from "../world/offers.ts";
import { defineConstraint } from "./define.ts";
import type { Constraint } from "./problem.ts";
import { sightOf } from "./sight.ts";

function hasOneBedForTwo(room: Room): boolean {
  return bedsIn(room).length === 1 && room.sleeps === 2;
}

// Under the names that other hotels use, or an edited listing would stand out.
const doubleRoom = { name: "Double Room", features: [], ...sleepingIn([["double"]]) };
const twinRoom = { name: "Twin Room", ...sleepingIn([["single", "single"]]) };

/** The offer's room as another kind. The hotel loses any other of that name, and any `isDropped`. */
export function refitted(
  offer: Offer,
  kind: Partial<Room>,
  isDropped = (_room: Room) => false,
): Offer {
  const edited = withRoom(offer, kind);
  const isKept = (room: Room): boolean =>
    room === edited.room || (room.name !== edited.room.name && !isDropped(room));
  return withProperty(edited, { rooms: edited.property.rooms.filter(isKept) });
}

export const twinBeds = defineConstraint({
  id: "twin-beds",
  wish: "be a twin room, with two single beds and no other",
  need: { of: "beds", oneOf: [formatBeds(bedsIn(twinRoom))] },
  adjust: (offer, shouldHold) =>
    shouldHold
      ? refitted(offer, twinRoom)
      : refitted(offer, doubleRoom, ({ name }) => name === twinRoom.name),
});

export const wholeHome = defineConstraint({
  id: "whole-home",
  wish: "be a whole home, and not a private room in someone else’s",
  need: { of: "kind", oneOf: wholeHomeKinds },
  adjust(offer, shouldHold) {
    const edited = withProperty(
      offer,
      recast(offer.property, shouldHold ? "apartment" : "private room"),
    );
    return shouldHold ? edited : withRoom(edited, { ...sleepingIn([["queen"]]), bathrooms: 1 });
  },
  flip: (offer) => withProperty(offer, { kind: "private room" }),
  filters: wholeHomeKinds.map((kind) => keyOf(kindFilter(kind))),
});

export const oneBedForTwo: Constraint = {
  id: "double-bed",
  needs: [{ of: "beds", matches: "^1 (double|queen|king) bed$" }],
  wish: "be a room with one bed for two (a double, queen or king)",
  rule: "A twin room or a family room does not count.",
  holds: ({ room }) => hasOneBedForTwo(room),
  sight: sightOf("the beds at", facts.beds, facts.room),
  isHidden: true,
  explain: ({ room }) => `has ${formatBeds(bedsIn(room))}`,
  adjust: (offer, shouldHold) =>
    shouldHold ? refitted(offer, doubleRoom) : refitted(offer, twinRoom, hasOneBedForTwo),
  shows: ({ room }) => [formatBeds(bedsIn(room))],
};

function withBedrooms(offer: Offer, bedrooms: Sleeping["bedrooms"]): Offer {
  return withRoom(offer, {
    ...sleepingIn(bedrooms, offer.room.livingRoom),
    bathrooms: Math.ceil(bedrooms.length / 2),
  });
}

export function houseWithBedrooms(least: number): Constraint {
  return {
    id: "bedrooms",
    needs: [
      { of: "kind", oneOf: ["house"] },
      { of: "bedrooms", atLeast: least },
    ],
    wish: `be a house with at least ${count(least, "bedroom")}`,
    rule: "A living room is not a bedroom, whatever it has to sleep on.",
    holds: ({ property, room }) => property.kind === "house" && room.bedrooms.length >= least,
    sight: sightOf("the type and size of", [facts.kind, facts.bedrooms]),
    explain: ({ property, room }) =>
      `is listed as "${property.kind}", with ${count(room.bedrooms.length, "bedroom")}`,
    adjust(offer, shouldHold) {
      const { bedrooms } = offer.room;
      const wanted = shouldHold ? Math.max(least, bedrooms.length) : least - 1;
      // With a bedroom fewer, the beds move in with the others, so that the house sleeps as many.
      const spread = Array.from({ length: wanted }, (_, index): Bed[] =>
        index < bedrooms.length
          ? bedrooms.filter((_beds, other) => other % wanted === index).flat()
          : ["queen"],
      );
      return withBedrooms(withProperty(offer, recast(offer.property, "house")), spread);
    },
    flip: (offer) => withBedrooms(offer, [offer.room.bedrooms.flat()]),
    filters: [keyOf(bedroomsFilter(least, true))],
    shows: ({ room }) => [count(room.bedrooms.length, "bedroom")],
  };
}

export const oneBedroom: Constraint = {
  id: "one-bedroom",
  needs: [{ of: "bedrooms", oneOf: [1] }],
  wish: "have exactly one bedroom",
  rule: "A home with two bedrooms or more does not count, even if it costs less.",
  holds: ({ room }) => room.bedrooms.length === 1,
  sight: sightOf("the size of", facts.bedrooms),
  explain: ({ room }) => `has ${count(room.bedrooms.length, "bedroom")}`,
  adjust(offer, shouldHold) {
    const kept = offer.room.bedrooms.slice(0, 1);
    return withBedrooms(
      withProperty(offer, recast(offer.property, "apartment")),
      shouldHold ? kept : [...kept, ["single"]],
    );
  },
  flip: (offer) => withBedrooms(offer, [...offer.room.bedrooms, ["single"]]),
  filters: [keyOf(bedroomsFilter(1, false))],
  shows: () => ["1 bedroom"],
};

function properPlaces(beds: readonly Bed[]): number {
  return placesIn(beds.filter((bed) => bedKinds[bed].isProper));
}

export function properBedsFor(guests: number): Constraint {
  return {
    id: "beds",
    needs: [{ of: "bedPlaces", atLeast: guests }],
    wish: "give everyone a place in a proper bed, with two at most to a king, queen or double and one to a single: nobody is to sleep on a sofa bed or an air bed",
    rule: 'The number of guests that a listing sleeps counts sofa beds and air beds. Only its "Where you’ll sleep" carousel says which beds it has.',
    holds: ({ room }) => properPlaces(bedsIn(room)) >= guests,
    sight: sightOf("the beds at", facts.beds),
    isHidden: true,
    explain: ({ room }) =>
      `has proper beds for ${properPlaces(bedsIn(room))} of the ${guests} (${formatBeds(bedsIn(room))})`,
    adjust(offer, shouldHold) {
      const bedrooms = offer.room.bedrooms.map((beds) => [...beds]);
      while (properPlaces(bedrooms.flat()) >= guests !== shouldHold) {
        if (shouldHold) {
          const [barest = []] = minimaBy(bedrooms, properPlaces);
          barest.splice(0, properPlaces(barest) < 2 ? barest.length : 0, "queen");
        } else {
          // From the far end, where the carousel has to be turned to see it.
          const beds = bedrooms.findLast((each) => properPlaces(each) > 0) ?? [];
          const place = beds.findLastIndex((bed) => bedKinds[bed].isProper);
          beds[place] = beds[place] === "single" ? "air" : "sofa";
        }
      }
      return withBedrooms(offer, bedrooms);
    },
    shows: ({ room }) => room.bedrooms.map(formatBeds),
  };
}

export const fixtureNames: Readonly<Record<Fixture, string>> = {
  tub: "a bathtub",
  stall: "a shower with a raised lip",
  "roll-in": "a roll-in shower",
};

export function isAccessible({ room }: Pick<Offer, "room">): boolean {
  return room.features.includes("accessible");
}

export const rollInShower: Constraint = {
  id: "roll-in-shower",
  needs: [
    { of: "room", matches: "^Accessible " },
    { of: "fixture", oneOf: ["roll-in"] },
  ],
  wish: "be an accessible room with a roll-in shower: one that is level with the floor, with no tub and no lip to cross. Hotels call all sorts of rooms accessible, so go by the photo of the room’s bathroom",
  rule: 'Each room’s "Photos and details" page has the only photo of its bathroom. Grab rails and a seat prove nothing. Booking a room with a bathtub scores zero.',
  holds: (offer) => isAccessible(offer) && offer.room.fixture === "roll-in",
  sight: sightOf("the photo of the bathroom at", facts.bathroom),
  isHidden: true,
  explain: (offer) =>
    `has ${fixtureNames[offer.room.fixture]}${isAccessible(offer) ? "" : " and is not an accessible room"}`,
  adjust(offer, shouldHold, random) {
    const features = isAccessible(offer)
      ? offer.room.features
      : [...offer.room.features, "accessible" as const];
    const labelled = withRoom(offer, { features, fixture: "roll-in" });
    return shouldHold
      ? labelled
      : withEveryRoom(labelled, (room) =>
          room.fixture === "roll-in"
            ? { ...room, fixture: random.pick<Fixture>(["tub", "stall"]) }
            : room,
        );
  },
  flip: (offer) => withRoom(offer, { fixture: "tub" }),
  pictureFacts: (market) => offersIn(market).filter(isAccessible).map(facts.bathroom),
  filters: [keyOf(featureFilter("accessible", ""))],
};
