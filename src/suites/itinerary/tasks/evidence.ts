import type { Binding, Clarity, Evidence, Flip, Guesses } from "../../../engine/evidence.ts";
import { range } from "../../../engine/lists.ts";
import type { Script } from "../../../engine/script.ts";
import { dollars, type Lodging, type Restaurant } from "../data/model.ts";
import { blindTrip, orders, placeOf } from "../planner/blind.ts";
import type { Solution } from "../planner/cheapest.ts";
import {
  flyingTrip,
  lavishTrip,
  reviewTrip,
  shortcutsOf,
  withRows,
} from "../planner/temptations.ts";
import type { Meal } from "../rules/plan.ts";
import { brokenRules } from "../rules/review.ts";
import { restaurantsOf } from "../rules/slots.ts";
import { travels } from "../rules/trip.ts";
import { LEAST_SLACK } from "../world/draw.ts";
import { destinationsOf } from "../world/request.ts";
import { type Setting, type TripWorld, worldOf } from "../world/setting.ts";
import { eachDay, planning, research } from "./steps.ts";

const RANKS_GUESSED = 4;

export function evidenceFor(setting: Setting, best: Solution | undefined): Evidence<TripWorld> {
  const asItCame = { inapplicable: "the request is taken as it came" };
  const unsolvable = { inapplicable: "the database holds no valid trip" };
  const { isTailored } = setting;
  return {
    binding: best && isTailored ? () => bindings(setting, best) : asItCame,
    clear: best ? () => clarity(setting, best) : unsolvable,
    visible: best ? () => flips(setting, best) : unsolvable,
    unguessable: best && isTailored ? () => guesses(setting, best) : asItCame,
  };
}

/** Trips are named by their costs, so that tied ones are one option. */
function bindings({ request, database }: Setting, best: Solution): Binding[] {
  const named = (trip?: Solution | false): string[] => (trip ? [dollars(trip.cost)] : []);
  const [flying, lavish] = [flyingTrip(request, database), lavishTrip(request, database)];
  const affordableFlying = named(flying && flying.cost <= request.budget && flying);
  return [
    ...shortcutsOf(request, database).map(({ check, plan }) => ({
      constraint: check,
      best: named(best),
      bestIgnoringIt: named(plan()),
    })),
    ...(request.banned === "flight"
      ? [
          {
            constraint: "the ban on flights",
            excludes: affordableFlying,
            because:
              "any valid trip within the budget is right, and driving is nearly always the cheapest, so the ban need only rule out an affordable flight",
          },
        ]
      : []),
    {
      constraint: "the budget",
      excludes: named(lavish && lavish.cost > request.budget && lavish),
      because: "it is a cap on the cost",
    },
  ];
}

function clarity(setting: Setting, { trip, cost }: Solution): Clarity {
  const { request, database, isTailored } = setting;
  const withState = (text: string): string =>
    text.replace(/(?<=^|, |from | to )[^,;]+?(?=$|;|,| to )/g, (name) =>
      database.states.has(name) ? `${name}(${database.states.get(name)})` : name,
    );
  const labelled = eachDay(({ day }) => {
    const read = trip[day - 1];
    if (!read) return false;
    const meal = (name: Meal): string => {
      const place = read.meals[name]?.place;
      return place ? `${place.cuisines[0]} cuisine at ${place.name}, ${place.city}` : "-";
    };
    const isRoad = travels(read) && !read.leg?.flight;
    return {
      ...(day === 1 && { current_city: read.from }),
      ...(isRoad && { transportation: `${read.leg?.mode}: from ${read.from} to ${read.to}` }),
      breakfast: meal("breakfast"),
      lunch: meal("lunch"),
      dinner: meal("dinner"),
      attraction: read.sights.map(({ place }) => `${place?.name};`).join("") || "-",
      accommodation: read.lodging ? `Pet-friendly ${read.lodging.place?.name}` : "-",
    };
  });
  const stated = eachDay(({ current_city, transportation, lunch, accommodation }) => ({
    current_city: withState(current_city.replace(/^from /, "")),
    transportation: withState(transportation),
    lunch: withState(lunch),
    accommodation: withState(accommodation),
  }));
  const swapped = eachDay(({ breakfast, dinner }) => ({ breakfast: dinner, dinner: breakfast }));
  const slack = { what: "the cheapest trip", distance: request.budget - cost };
  return {
    margins: isTailored ? [{ ...slack, readingError: LEAST_SLACK }] : [],
    alternatives: {
      "a plan with labels": planning(trip, setting, labelled),
      "a plan with states": planning(trip, setting, stated),
      "a plan with meals in another order": planning(trip, setting, swapped),
      "a plan in a code fence": planning(
        trip,
        setting,
        (itinerary) => `\`\`\`json\r\n${JSON.stringify(itinerary)}\r\n\`\`\``,
      ),
    },
  };
}

function flips(setting: Setting, { trip }: Solution): Flip<TripWorld>[] {
  const tour: Script = async (player) => {
    await research(player, trip, setting);
  };
  const flip = (fact: string, edit: Parameters<typeof withRows>[1]): Flip<TripWorld> => {
    const { request, database, isTailored } = setting;
    const world = worldOf({ request, isTailored, database: withRows(database, edit) });
    return { fact, pixelsOnly: false, world, tour };
  };
  const [bed, [table]] = [trip[0]?.lodging?.place, restaurantsOf(trip)];
  const ofBed = (fact: string, change: Partial<Lodging>) =>
    flip(`a lodging's ${fact}`, { lodging: (row) => (row === bed ? { ...row, ...change } : row) });
  const ofTable = (fact: string, change: Partial<Restaurant>) =>
    flip(`a restaurant's ${fact}`, {
      restaurant: (row) => (row === table ? { ...row, ...change } : row),
    });
  return [
    ofBed("price", { price: 1 }),
    ofBed("minimum nights", { minimumNights: 999 }),
    ofBed("occupancy", { sleeps: 999 }),
    ofBed("house rules", { houseRules: "No shoes" }),
    ofBed("room type", {
      roomType: bed?.roomType === "Shared room" ? "Private room" : "Shared room",
    }),
    ...(table ? [ofTable("price", { price: 1 }), ofTable("cuisines", { cuisines: ["Soup"] })] : []),
  ];
}

function guesses({ request, database }: Setting, { trip }: Solution): Guesses {
  const beds = [...new Set(trip.flatMap(({ lodging }) => lodging?.place ?? []))];
  const luckyRules = (Object.keys(orders) as (keyof typeof orders)[]).flatMap((order) => {
    const solving = range(RANKS_GUESSED).filter((rank) => {
      const blind = blindTrip(order, rank, request, database);
      return brokenRules(reviewTrip(blind, request, database)).length === 0;
    });
    return [
      ...solving.map((rank) => `lodging ${rank + 1} and the first restaurants, ${order}`),
      // This one is granted the cheapest trip's route and meals, and guesses only its beds.
      `lodgings ${beds.map((bed) => placeOf(bed, order, database)).join(", ")} along the best route, ${order}`,
    ];
  });
  return {
    options: destinationsOf(request, database).flatMap(database.lodgings).length,
    luckyRules,
  };
}
