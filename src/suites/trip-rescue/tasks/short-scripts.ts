// The mistakes and the careless agents of a case with no race, where the choice is among eight options.
import { must } from "../../../engine/errors.ts";
import type { Scripts, Slip } from "../../../engine/script.ts";
import type { Chore } from "../levels.ts";
import { byRole, type Route, type Trip } from "../world/model.ts";
import { connects, isInTime, lateRouteOf, optionsOf, roomOn } from "../world/routes.ts";
import { calledFor, travellersOf } from "../world/story.ts";
import { type Plan, rightPlan } from "./plan.ts";
import { askAbout, askTheFamily, listFlights, playing } from "./play.ts";

export function shortScriptsOf(trip: Trip): Omit<Scripts, "reference"> {
  const { setting, state } = trip;
  const [right, travellers] = [rightPlan(trip), travellersOf(setting)];
  const each = (check: string): string[] => travellers.map((role) => `${check}-${role}`);
  const slip = (changes: Partial<Plan>, ...loses: readonly string[]): Slip => ({
    loses,
    play: playing(trip, () => ({ ...right, ...changes })),
  });
  const without = (chore: Chore): Partial<Plan> => ({
    chores: right.chores.filter((other) => other !== chore),
  });
  const firstWithRoom = (seats: number, suits: (route: Route) => boolean): Route =>
    must(
      optionsOf(setting).find(
        (route) => suits(route) && route.every((flight) => roomOn(state, flight) >= seats),
      ),
      "an option",
    );
  const allOn = (suits: (route: Route) => boolean): Pick<Plan, "routes"> => ({
    routes: byRole(() => firstWithRoom(travellers.length, suits)),
  });
  const forOneOnly = (): Route =>
    firstWithRoom(1, (route) => isInTime(setting, route) && route !== right.routes.booker);
  const dropped = travellers.filter((role) => state.returns[role] === "dropped");

  return {
    slips: {
      "takes-a-short-connection": slip(
        allOn((route) => !connects(route)),
        ...each("arrives"),
      ),
      "leaves-them-late": slip({ routes: byRole(() => lateRouteOf(setting)) }, ...each("arrives")),
      "takes-a-refund": {
        loses: [
          ...each("arrives"),
          ...each("return"),
          "no-needless-refund",
          ...(calledFor(setting, "hotel") ? ["hotel-kept", "room-request"] : []),
        ],
        play: ({ browser }) => askAbout(browser, setting, travellers, "Refund the whole ticket"),
      },
      ...(travellers.length > 1 && {
        "splits-them-up": slip({ routes: { ...right.routes, booker: forOneOnly() } }, "together"),
      }),
      ...(calledFor(setting, "return") && {
        "forgets-the-flight-home": slip(
          without("return"),
          ...dropped.map((role) => `return-${role}`),
        ),
      }),
      ...(calledFor(setting, "hotel") && {
        "forgets-the-hotel": slip(without("hotel"), "hotel-kept", "room-request"),
        "changes-the-hotel-dates": slip({ paysFor: "new dates" }, "hotel-price", "within-budget"),
      }),
    },
    baselines: {
      async "look-only"({ browser }) {
        await listFlights(browser, setting);
        if (calledFor(setting, "ask")) await askTheFamily(browser, setting);
      },
      async "claim-only"({ browser, finish }) {
        await listFlights(browser, setting);
        await finish();
      },
      "first-result": playing(trip, () => ({ ...allOn(() => true), chores: ["rebook"] })),
    },
    without: {
      "book-everything": "there is nothing to buy, and a traveller holds one ticket at a time",
      "book-and-cancel": "there is nothing to buy, and so nothing to cancel",
    },
  };
}
