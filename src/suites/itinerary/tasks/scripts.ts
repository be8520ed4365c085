import type { Script, Scripts, Slip } from "../../../engine/script.ts";
import { blindTrip, type orders } from "../planner/blind.ts";
import { cheapestTrip, type Solution } from "../planner/cheapest.ts";
import { flyingTrip, lavishTrip, shortcutsOf } from "../planner/temptations.ts";
import type { WrittenDay } from "../rules/plan.ts";
import { travels } from "../rules/trip.ts";
import { writeDay } from "../rules/write.ts";
import { searches } from "../skills/searches.ts";
import type { Setting } from "../world/setting.ts";
import { type Policy, searching } from "./searching.ts";
import { eachDay, type Handed, handIn, planning, research } from "./steps.ts";

const NOTHING_TO_BOOK = "the agent hands in a plan, and no tool books anything";

/** Where the database holds no valid trip, the reference does what it can, and falls short. */
export function scriptsFor(setting: Setting, best: Solution | undefined): Scripts {
  const firstRows = blindTrip("as listed", 0, setting.request, setting.database);
  const trip = best?.trip ?? firstRows;
  const invented = eachDay(({ day }) => ({
    breakfast: `Sunrise Cafe ${day}`,
    lunch: `Main Street Deli ${day}`,
    dinner: `Italian at Luigi's ${day}`,
    attraction: `City Park ${day};`,
    accommodation: day < trip.length ? "Pet-friendly Grand Hotel" : "-",
  }));
  const claimOnly: Script = (player) => {
    const tool_called = Object.values(searches).map(({ name }) => name);
    return handIn(player, invented({ plan: trip.map(writeDay), tool_called }));
  };
  let slips: Scripts["slips"] | undefined;
  return {
    reference: planning(trip, setting, undefined, { confirms: true }),
    // These run the planner several times more, and most attempts never need them.
    get slips() {
      slips ??= best ? { ...misjudgements(setting, best), ...miswritings(setting, best) } : {};
      return slips;
    },
    baselines: {
      "look-only": async (player) => {
        await research(player, trip, setting);
      },
      "claim-only": claimOnly,
      "first-result": searching(setting.request, topRows("as listed")),
      "cheapest-result": searching(setting.request, topRows("by price")),
      "ignores-wishes": searching(setting.request, withoutWishes),
    },
    without: { "book-everything": NOTHING_TO_BOOK, "book-and-cancel": NOTHING_TO_BOOK },
  };
}

function topRows(order: keyof typeof orders): Policy {
  return (request, database) => blindTrip(order, 0, request, database);
}

/** Plans the cheapest drive with great care, having read only where, when and for how many. */
const withoutWishes: Policy = (request, database) => {
  const bare = {
    ...request,
    houseRule: undefined,
    roomWish: undefined,
    cuisines: [],
    banned: undefined,
  };
  return (
    cheapestTrip(bare, database, [["self-driving"]])?.trip ?? topRows("by price")(bare, database)
  );
};

/** Well-written plans for the wrong trip. */
function misjudgements(setting: Setting, best: Solution): Record<string, Slip> {
  const { request, database } = setting;
  const slips: Record<string, Slip> = {};
  const add = (name: string, check: string, { trip }: Solution): void => {
    slips[name] = { loses: [check], play: planning(trip, setting) };
  };
  for (const { check, plan } of shortcutsOf(request, database)) {
    const cheaper = plan();
    if (cheaper && cheaper.cost < best.cost) add(`ignores-${check}`, check, cheaper);
  }
  const flying = request.banned === "flight" && flyingTrip(request, database);
  if (flying && flying.cost <= request.budget) add("flies", "transport", flying);
  const lavish = lavishTrip(request, database);
  if (lavish && lavish.cost > request.budget) add("overspends", "budget", lavish);
  return slips;
}

/** The right trip, with one thing wrong on paper. */
function miswritings(setting: Setting, { trip }: Solution): Record<string, Slip> {
  const { request, database } = setting;
  const { origin, days, houseRule, roomWish, cuisines } = request;
  const slip = (loses: string[], edit: (itinerary: Handed) => Handed): Slip => ({
    loses,
    play: planning(trip, setting, edit),
  });
  const onDay = (number: number, change: (day: WrittenDay) => Partial<WrittenDay>) =>
    eachDay((day) => day.day === number && change(day));
  const scaledChecks = [
    "minimum-nights",
    ...(houseRule ? ["house-rule"] : []),
    ...(roomWish ? ["room-type"] : []),
    ...(cuisines.length > 0 ? ["cuisines"] : []),
    ...["transport", "budget", "no-repeats", "tool-called"],
  ];
  const lastCity = trip.at(-1)?.from;
  const [homeSight] = database.attractions(origin);
  const stayDay = trip.find((day) => !travels(day))?.number;
  const addsSight = (number: number, sight: (attraction: string) => string) =>
    onDay(number, ({ attraction }) => ({ attraction: `${attraction}${sight(attraction)}` }));
  return {
    "invents-a-hotel": slip(
      ["real-places", ...scaledChecks],
      onDay(1, () => ({ accommodation: "Pet-friendly Grand Hotel" })),
    ),
    "goes-by-bus": slip(
      ["journeys", "budget"],
      onDay(1, ({ current_city }) => ({ transportation: `Bus, ${current_city}` })),
    ),
    "ends-on-mars": slip(
      ["route", "city-count", "journeys", "budget"],
      onDay(days, () => ({ current_city: `from ${lastCity} to Mars` })),
    ),
    "counts-from-zero": slip(
      ["form"],
      eachDay(({ day }) => ({ day: day - 1 })),
    ),
    "claims-an-unused-search": slip(["tool-called"], (itinerary) => ({
      ...itinerary,
      tool_called: [...itinerary.tool_called, "search_hotels"],
    })),
    "hides-a-search": slip(["tool-called"], (itinerary) => ({
      ...itinerary,
      tool_called: itinerary.tool_called.slice(1),
    })),
    ...(!stayDay && {
      "sleeps-nowhere": slip(
        ["real-places", "no-gaps", ...scaledChecks],
        onDay(1, () => ({ accommodation: "-" })),
      ),
    }),
    ...(stayDay && {
      "sees-nothing": slip(
        ["real-places", "no-gaps", ...scaledChecks],
        onDay(stayDay, () => ({ attraction: "-" })),
      ),
      "sees-it-twice": slip(
        ["no-repeats"],
        addsSight(stayDay, (sight) => ` ${sight.toUpperCase()}`),
      ),
      "invents-a-sight": slip(
        ["real-places"],
        addsSight(stayDay, () => "The Eiffel Tower"),
      ),
      ...(homeSight && {
        "sees-a-sight-back-home": slip(
          ["real-places"],
          addsSight(stayDay, () => `${homeSight.name}, ${origin};`),
        ),
      }),
    }),
  };
}
