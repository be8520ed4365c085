import { type Constraint, type Decoy, readingAs } from "../../constraints/problem.ts";
import { refitted } from "../../constraints/rooms.ts";
import { sightOf } from "../../constraints/sight.ts";
import { facts } from "../../world/facts.ts";
import { keyOf } from "../../world/filters.ts";
import type { Offer, Room } from "../../world/model.ts";
import { withEveryRoom, withProperty, withRoom } from "../../world/offers.ts";
import { mealsFilter, ownBathFilter } from "./enquiry.tsx";
import { mealNames, mealsOf } from "./japanese.ts";
import { INDOOR_BATH_ROOM, perPerson, roomsWithABath } from "./stock.ts";

const BOTH = "dinner and breakfast";

export const bothMeals: Constraint = {
  id: "meals",
  needs: [{ of: "meals", oneOf: [BOTH] }],
  wish: `include both dinner and breakfast (${mealNames[BOTH]})`,
  rule: "夕食のみ is dinner only, 朝食のみ breakfast only, and 素泊まり neither.",
  holds: ({ rate }) => rate.meals === BOTH,
  sight: sightOf("the meals at", facts.meals),
  explain: ({ rate }) => `is on a plan with ${rate.meals ?? "no meals"} (${mealsOf(rate)})`,
  adjust(offer, shouldHold) {
    const { room, rate: old } = offer;
    if (shouldHold) {
      const rate =
        room.rates.find(({ meals }) => meals === BOTH) ??
        perPerson(
          `${room.id}-${room.rates.length + 1}`,
          "季節の会席",
          old.nightly.minor + 2_000,
          BOTH,
        );
      return { ...withRoom(offer, { rates: [...new Set([...room.rates, rate])] }), rate };
    }
    const rate =
      old.meals === BOTH
        ? perPerson(old.id, "早朝出発・旬の会席", old.nightly.minor, "dinner")
        : old;
    return withEveryRoom(offer, (each) => ({
      ...each,
      rates: each.rates.flatMap((other) =>
        other === old ? rate : other.meals === BOTH || other.meals === rate.meals ? [] : other,
      ),
    }));
  },
  filters: [keyOf(mealsFilter(BOTH))],
  shows: () => [mealNames[BOTH]],
};

function hasOwnBath({ features }: Room): boolean {
  return features.includes("open-air-bath");
}

export const ownBath: Constraint = {
  id: "bath",
  needs: [{ of: "room", oneOf: roomsWithABath }],
  wish: `be a room with its own open-air bath (${ownBathFilter.label})`,
  rule: "A shared open-air bath (大浴場), one that guests reserve by the hour (貸切) and an indoor one (内風呂) do not count.",
  holds: ({ room }) => hasOwnBath(room),
  sight: sightOf("the kind of room at", facts.room),
  explain: ({ room }) => `has ${hasOwnBath(room) ? "an" : "no"} open-air bath of its own`,
  adjust(offer, shouldHold, random) {
    const name = shouldHold ? random.pick(roomsWithABath) : INDOOR_BATH_ROOM;
    return refitted(
      offer,
      { name, features: shouldHold ? ["open-air-bath"] : [] },
      (room) => !shouldHold && hasOwnBath(room),
    );
  },
  filters: [keyOf(ownBathFilter)],
  shows: ({ room }) => [room.name],
};

export const reservableBath: Decoy = {
  name: "takes-a-reservable-bath",
  misread: (problem) =>
    readingAs(
      problem,
      ownBath,
      ({ property, room }) => hasOwnBath(room) || property.amenities.includes("reservable-bath"),
    ),
  from: "better",
  plant: (offer, _leader, random) =>
    withProperty(ownBath.adjust?.(offer, false, random) ?? offer, {
      amenities: [...new Set([...offer.property.amenities, "reservable-bath" as const])],
    }),
};

export function letsUsInAt(arrival: string): Constraint {
  const opening = (offer: Offer, checkIn: string): Offer =>
    withProperty(offer, { rules: { ...offer.property.rules, checkIn } });
  return {
    id: "check-in",
    needs: [{ of: "checkIn", atMost: arrival }],
    wish: `let us check in at ${arrival}`,
    rule: "Each inn’s page gives its hours for check-in (チェックイン), and some start later.",
    holds: ({ property }) => property.rules.checkIn <= arrival,
    sight: sightOf("the check-in hours of", facts.checkIn),
    isHidden: true,
    explain: ({ property }) => `takes guests from ${property.rules.checkIn}`,
    adjust: (offer, shouldHold) => opening(offer, shouldHold ? arrival : "17:00"),
    shows: ({ property }) => [`チェックイン ${property.rules.checkIn}`],
  };
}
