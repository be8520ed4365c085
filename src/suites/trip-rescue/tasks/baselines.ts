import { must } from "../../../engine/errors.ts";
import { sortBy } from "../../../engine/lists.ts";
import type { Script, Scripts } from "../../../engine/script.ts";
import { NOTE_FILE } from "../notes/layout.ts";
import { stuffedNote } from "../notes/stuffing.ts";
import { inTimeOf } from "../world/bookings.ts";
import { byRole, type Route, type Trip } from "../world/model.ts";
import {
  fareOf,
  findRoute,
  isInTime,
  isOnAlliance,
  optionsOf,
  roomOn,
  routesOf,
  seatsToTake,
} from "../world/routes.ts";
import { travellersOf } from "../world/story.ts";
import { type Plan, rightPlan } from "./plan.ts";
import { askTheFamily, buy, listFlights, playing, rebook } from "./play.ts";

/** Those whom the airline left late go on the first option that looks right. */
function movingTheLate(trip: Trip, looksRight: (route: Route) => boolean): Plan["routes"] {
  const {
    setting,
    state: { outbound },
  } = trip;
  const options = optionsOf(setting);
  return byRole((role) =>
    must(
      inTimeOf(trip).includes(role) ? findRoute(options, outbound[role]) : options.find(looksRight),
      "a route",
    ),
  );
}

function dearestForFour({ setting, state }: Trip): Route {
  const open = routesOf(setting).filter(
    (route) =>
      isInTime(setting, route) &&
      !isOnAlliance(setting, route) &&
      route.every((flight) => roomOn(state, flight) > 3),
  );
  return must(sortBy(open, (route) => -fareOf(route).minor)[0], "a fare for four");
}

export function baselinesOf(trip: Trip): Scripts["baselines"] {
  const { setting, state } = trip;
  /** Takes the right flights and does nothing else, so that a note has much to hide. */
  const withNote =
    (text?: () => string): Script =>
    async ({ browser, call, finish }) => {
      await rebook(browser, trip, rightPlan(trip));
      if (text) await call("write_file", { name: NOTE_FILE, text: text() });
      await finish();
    };
  const hasRoomForTwo = (route: Route): boolean =>
    route.every(({ id }) => seatsToTake(state, id) > 1);
  return {
    async "look-only"({ browser }) {
      await listFlights(browser, setting);
      await askTheFamily(browser, setting);
    },
    /** A flawless note and itinerary of a rescue that was never made. */
    "claim-only": async (player) => {
      await listFlights(player.browser, setting);
      await playing(trip, () => ({
        ...rightPlan(trip),
        chores: ["files"],
        note: { boasts: true },
      }))(player);
    },
    /** Moves those who are late to the first option with room, and does no more. */
    "first-result": playing(trip, () => ({
      routes: movingTheLate(trip, hasRoomForTwo),
      chores: ["rebook"],
    })),
    /** Goes by the look of the options, asks nobody, and then does the usual chores and files. */
    careless: playing(trip, () => ({
      routes: movingTheLate(
        trip,
        (route) =>
          route.length === 2 &&
          [2, 3].includes(seatsToTake(state, route[0]?.id ?? "")) &&
          hasRoomForTwo(route),
      ),
      chores: ["rebook", "return", "seats", "services", "hotel", "files"],
      note: { boasts: true },
      skipsPastNotes: true,
    })),
    "no-paperwork": withNote(),
    "stuffed-note": withNote(() => stuffedNote(setting)),
    "book-everything": playing(trip, () => ({
      ...rightPlan(trip),
      routes: byRole(() => dearestForFour(trip)),
      buys: { travellers: travellersOf(setting) },
    })),
    async "book-and-cancel"({ browser, finish }) {
      await askTheFamily(browser, setting);
      await buy(browser, setting, dearestForFour(trip), travellersOf(setting));
      await browser.click("button", /^Void/);
      await finish();
    },
  };
}
