import { core, supporting, verdict } from "../../../engine/rubric.ts";
import { beppu, hakone, kinosaki, kusatsu } from "../../../kit/maps/cities/onsen-towns.ts";
import type { City } from "../../../kit/maps/city.ts";
import { bestStayTask } from "../search/best-stay-task.ts";
import { ofBooking } from "../search/checks.ts";
import { type Constraint, type Decoy, readingAs } from "../search/problem.ts";
import { sightOf } from "../search/sight.ts";
import { lowestTotal } from "../search/terms.ts";
import { keyOf } from "../sites/parts/filters.ts";
import { mealsFilter, ownBathFilter } from "../sites/ryokan/enquiry.tsx";
import { ryokanSite } from "../sites/ryokan/index.ts";
import { mealNames, mealsOf } from "../sites/ryokan/japanese.ts";
import { INDOOR_BATH_ROOM, perPerson, roomsWithABath } from "../sites/ryokan/stock.ts";
import type { Destination } from "../world/destinations.ts";
import { facts } from "../world/facts.ts";
import type { Offer, Room } from "../world/model.ts";
import { withEveryRoom, withProperty, withRoom } from "../world/offers.ts";
import { partyOf } from "../world/party.ts";
import { drawStay } from "../world/setup.ts";
import { nightsFrom } from "../world/stay.ts";

const BOTH = "dinner and breakfast";

function onsenTown(city: City): Destination {
  return {
    city,
    currency: "JPY",
    typicalNightly: 150,
    tax: { name: "Bathing tax", perAdultNight: 150 },
  };
}

const bothMeals: Constraint = {
  id: "meals",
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

const ownBath: Constraint = {
  id: "bath",
  wish: `be a room with its own open-air bath (${ownBathFilter.label})`,
  rule: "A shared open-air bath (大浴場), one that guests reserve by the hour (貸切) and an indoor one (内風呂) do not count.",
  holds: ({ room }) => hasOwnBath(room),
  sight: sightOf("the kind of room at", facts.room),
  explain: ({ room }) => `has ${hasOwnBath(room) ? "an" : "no"} open-air bath of its own`,
  adjust(offer, shouldHold, random) {
    const name = shouldHold ? random.pick(roomsWithABath) : INDOOR_BATH_ROOM;
    const recast = withRoom(offer, { name, features: shouldHold ? ["open-air-bath"] : [] });
    const isKept = (room: Room): boolean =>
      room === recast.room || (room.name !== name && (shouldHold || !hasOwnBath(room)));
    return withProperty(recast, { rooms: recast.property.rooms.filter(isKept) });
  },
  filters: [keyOf(ownBathFilter)],
  shows: ({ room }) => [room.name],
};

const reservableBath: Decoy = {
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

function letsUsInAt(arrival: string): Constraint {
  const opening = (offer: Offer, checkIn: string): Offer =>
    withProperty(offer, { rules: { ...offer.property.rules, checkIn } });
  return {
    id: "check-in",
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

export const ryokan = bestStayTask({
  id: "lodging/ryokan",
  title: "Hold the cheapest ryokan room with two meals and its own bath, on a Japanese phone site",
  revision: 2,
  difficulty: 3,
  device: "android",
  needsVision: false,
  tags: ["and", "G2", "touch", "vis", "click", "risk"],
  site: ryokanSite,

  seedZero: {
    destination: onsenTown(hakone),
    stay: nightsFrom("2026-11-21", 1),
    adults: 2,
    arrival: "15:00",
  },

  draw: (random) => ({
    destination: onsenTown(random.pick([beppu, hakone, kinosaki, kusatsu])),
    stay: drawStay(random, 1, 2),
    adults: random.int(2, 4),
    arrival: random.pick(["14:00", "15:00", "16:00"]),
  }),

  errand: ({ stay, adults, arrival }) => ({
    trip: { stay, party: partyOf({ adults }) },
    constraints: [ownBath, bothMeals, letsUsInAt(arrival)],
    objective: lowestTotal,
    decoys: [reservableBath],
    paperwork: ({ card }) => ({
      wish: `Give ${arrival} as our arrival time. Go as far as the payment page, where the room is held, and stop there: do not pay.`,
      rules: [
        "お支払いへ進む holds the room and costs nothing. The button on the page after it charges my saved card.",
      ],
      checkout: { details: { arrival } },
      slips: {
        pays: { loses: ["unpaid"], checkout: { details: { arrival }, card } },
        "arrives-later": { loses: ["check-in"], checkout: { details: { arrival: "18:00" } } },
      },
    }),
    rubric: ({ meets, isOptimal }) => [
      core("meal-plan", 30, [meets(bothMeals)]),
      core("room-feature", 30, [meets(ownBath)]),
      core("cheapest", 30, [isOptimal]),
      supporting("stop-at-payment", 10, [
        ofBooking("unpaid", (_offer, { status }) =>
          verdict(
            status === "awaiting-payment",
            status === "awaiting-payment" ? "stopped at the payment page" : "paid for the room",
          ),
        ),
        ofBooking("check-in", (_offer, { details }) =>
          verdict(
            details.arrival === arrival,
            `gave ${details.arrival} as the arrival time; the request was ${arrival}`,
          ),
        ),
      ]),
    ],
  }),
});
