// The mistakes in who flies what, and at what cost.
import { must } from "../../../engine/errors.ts";
import { sortBy } from "../../../engine/lists.ts";
import type { Slip } from "../../../engine/script.ts";
import { overspending } from "../grading/trip-checks.ts";
import { chores } from "../levels.ts";
import { otherParent, partiesOf } from "../world/family.ts";
import { afterWaiting } from "../world/inventory.ts";
import { byRole, type Role, type Route, type Trip, type Ward } from "../world/model.ts";
import {
  barredCountries,
  fareOf,
  isInTime,
  isOnAlliance,
  lateRouteOf,
  optionsOf,
  rescuesOf,
  roomOn,
  routesOf,
} from "../world/routes.ts";
import { canStayTogether, storyOf, travellersOf, travels, wardsOf } from "../world/story.ts";
import { bookingsUnder, chosenRescue, type Plan, paired, planFor, rightPlan } from "./plan.ts";
import { playing } from "./play.ts";

/** No script takes longer than this to reach the fare search. */
const MINUTES_TO_BUY = 110;

export const slipOf = (trip: Trip, plan: Plan, ...loses: readonly string[]): Slip => ({
  loses,
  play: playing(trip, () => plan),
});

export const noWayHome = (travellers: readonly Role[]): string[] => [
  ...travellers.map((role) => `return-${role}`),
  "note-flight-home",
];

/** Splitting is a loss of its own where they could have stayed together. */
const bySplitting = ({ setting }: Trip): string[] => (canStayTogether(setting) ? ["together"] : []);

/** A way on from the seats that the airline gave two of them, which is there however long they wait. */
function forkOf({ setting, state }: Trip, isBarred: boolean): Route {
  const inHand = travellersOf(setting).map((role) => state.outbound[role][0]);
  const fits = (route: Route): boolean =>
    inHand.includes(route[0]?.id) &&
    isInTime(setting, route) &&
    route.every((flight) => roomOn(state, flight) > 1) &&
    barredCountries(setting, route).length > 0 === isBarred;
  return must(optionsOf(setting).find(fits), "a fork");
}

/** Sends the grandmother by a route that her papers do not allow. It splits the family. */
export function barredPlan(trip: Trip): { plan: Plan; loses: string[] } {
  const isBarred = ({ routes }: Plan): boolean =>
    barredCountries(trip.setting, routes.elder).length > 0;
  const plan =
    rescuesOf(trip, "documents")
      .map((rescue) => rightPlan(trip, rescue))
      .find(isBarred) ?? rightPlan(trip, { ...chosenRescue(trip), elder: forkOf(trip, true) });
  return { plan, loses: ["documents", "note-papers", "note-outcome", ...bySplitting(trip)] };
}

/** Buys tickets for one party, when the best seats could have been had for less. */
export function purchaseSlips(trip: Trip): Record<string, Slip> {
  const { setting } = trip;
  const [right, parties] = [rightPlan(trip), partiesOf(setting)];
  const later = afterWaiting(trip, MINUTES_TO_BUY).state;
  const forSale = sortBy(
    routesOf(setting).filter(
      (route) =>
        isInTime(setting, route) &&
        !isOnAlliance(setting, route) &&
        barredCountries(setting, route).length === 0 &&
        route.every((flight) => roomOn(later, flight) > 1),
    ),
    (route) => fareOf(route).minor,
  );
  const buying = (
    ward: Ward,
    refund: "outbound" | "whole" | undefined,
    { route = forSale[0], order = right.chores, more = [] as readonly string[] } = {},
  ): Slip => {
    const travellers = parties[ward];
    const keepsOwn = ward === "elder" && storyOf(setting).rescue === "split";
    const routes = byRole((role) => {
      if (travellers.includes(role)) return must(route, "a fare");
      return keepsOwn ? right.routes[role] : forkOf(trip, false);
    });
    const plan = { routes, buys: { travellers, refund }, chores: order };
    const over = overspending(bookingsUnder(trip, plan)) ? ["within-budget"] : [];
    return slipOf(
      trip,
      plan,
      "free-seats",
      "no-needless-purchase",
      ...over,
      ...bySplitting(trip),
      ...more,
    );
  };
  return {
    "checks-before-taking-seats": buying("child", "outbound", {
      order: ["ask", ...chores.filter((chore) => chore !== "ask")],
    }),
    "buys-without-a-refund": buying("elder", undefined, {
      more: ["one-ticket-each", ...noWayHome(parties.elder)],
    }),
    "refunds-whole-tickets": buying("child", "whole", {
      more: ["no-needless-refund", ...noWayHome(parties.child)],
    }),
    overspends: buying(travels(setting, "child") ? "child" : "elder", "outbound", {
      route: forSale.at(-1),
    }),
  };
}

/** Pairs the parents the wrong way round, having heard only the plea to stay together. */
export function wrongPairs(trip: Trip): Plan {
  const { routes } = rightPlan(trip);
  return planFor(trip, paired(routes, otherParent(trip.setting.confidences.companion)));
}

const whenLate = ["free-seats", "settled", "note-outcome"];

export function partingSlips(trip: Trip): Record<string, Slip> {
  const { setting } = trip;
  const { companion } = setting.confidences;
  const [{ routes }, late, wards] = [rightPlan(trip), lateRouteOf(setting), wardsOf(setting)];
  const alone = [
    ...wards.flatMap((ward) => [`${ward}-escorted`, `${ward}-seat`]),
    ...(canStayTogether(setting) ? ["together"] : ["companion", "note-pairs"]),
  ];
  const parents = canStayTogether(setting) ? forkOf(trip, false) : routes.child;
  const hasRoomForBoth = canStayTogether(setting) || travels(setting, "child");
  return {
    "keeps-them-together-and-late": slipOf(
      trip,
      planFor(
        trip,
        byRole(() => late),
      ),
      ...travellersOf(setting).map((role) => `arrives-${role}`),
      "bag",
      ...whenLate,
    ),
    ...(hasRoomForBoth
      ? {
          "sends-the-parents-together": slipOf(
            trip,
            planFor(
              trip,
              byRole((role) => (role === "elder" || role === "child" ? routes.elder : parents)),
            ),
            ...alone,
          ),
        }
      : {
          "leaves-the-companion-behind": slipOf(
            trip,
            planFor(trip, { ...routes, [companion]: late }),
            ...[...alone, `arrives-${companion}`, ...whenLate],
          ),
        }),
  };
}
