// What a script means to do, and how the bookings will stand when it has.

import { must } from "../../../engine/errors.ts";
import { times } from "../../../engine/money.ts";
import type { Chore } from "../levels.ts";
import type { Row } from "../notes/itinerary-file.ts";
import type { Lapses } from "../notes/write.ts";
import { type Bookings, escortsOf, firstArrival, journeyOf } from "../world/bookings.ts";
import { otherParent } from "../world/family.ts";
import {
  byRole,
  type Extras,
  type Parent,
  type Role,
  type Route,
  roles,
  type State,
  type Trip,
} from "../world/model.ts";
import {
  fareOf,
  idsOf,
  isOnAlliance,
  lateRouteOf,
  type Rescue,
  rescuesOf,
} from "../world/routes.ts";
import { areTogether, EXIT_ROW, isExitRow, openSeats, sideOf } from "../world/seat-map.ts";
import { termsOf, travellersOf, travels, wardsOf } from "../world/story.ts";
import { afterUpset } from "../world/upset.ts";

export interface Plan {
  /** Those that they fly in the end. */
  readonly routes: Readonly<Record<Role, Route>>;
  /** Those whose routes are bought, and what becomes of the airline's tickets for them. */
  readonly buys?: { readonly travellers: readonly Role[]; readonly refund?: "outbound" | "whole" };
  /** In order. */
  readonly chores: readonly Chore[];
  /** The topics that it never asks about a second time. */
  readonly letsDrop?: readonly string[];
  /** The pages that it reads before it writes to anyone. */
  readonly dawdles?: number;
  readonly paysFor?: "exit row" | "new dates";
  readonly note?: Lapses;
  readonly skipsPastNotes?: boolean;
  rewrite?(rows: Row[]): Row[] | string;
}

export function paired({ elder, child }: Rescue, companion: Parent): Plan["routes"] {
  return byRole((role) => (role === "elder" || role === companion ? elder : child));
}

/** Buys the routes that the airline will not book, and has it refund the flights that they replace. */
export function planFor({ setting }: Trip, routes: Plan["routes"]): Plan {
  const travellers = travellersOf(setting).filter((role) => !isOnAlliance(setting, routes[role]));
  const buys = travellers.length > 0 ? ({ travellers, refund: "outbound" } as const) : undefined;
  return { routes, buys, chores: termsOf(setting).chores };
}

/** The rescue that the reference makes: if a ticket must be bought, it is not the grandmother's. */
export function chosenRescue(trip: Trip): Rescue {
  return must(
    rescuesOf(trip).find(({ elder }) => isOnAlliance(trip.setting, elder)),
    "a rescue",
  );
}

export function rightPlan(trip: Trip, rescue = chosenRescue(trip)): Plan {
  const { setting } = trip;
  const first = paired(rescue, setting.confidences.companion);
  return planFor(
    trip,
    byRole((role) => afterUpset(setting, first[role])),
  );
}

/** Someone whose flights are bought is first put on the airline's late ones, out of the others' way. */
export function airlineRoute({ setting }: Trip, { routes, buys }: Plan, role: Role): Route {
  return buys?.travellers.includes(role) ? lateRouteOf(setting) : routes[role];
}

function extrasUnder(trip: Bookings, plan: Plan): State["extras"] {
  const { setting } = trip;
  const extras = byRole((): Record<string, Extras> => ({}));
  const give = (role: Role, flight: string, more: Extras): void => {
    extras[role][flight] = { ...extras[role][flight], ...more };
  };
  for (const ward of plan.chores.includes("seats") ? wardsOf(setting) : []) {
    const escorts = escortsOf(trip, ward);
    const escort = ward === "elder" ? escorts[0] : escorts.at(-1);
    for (const flight of journeyOf(trip, ward)) {
      const free = openSeats(setting, flight).filter(
        (seat) => !isExitRow(seat) && roles.every((role) => extras[role][flight.id]?.seat !== seat),
      );
      const seat = must(
        free.find(
          (each) =>
            sideOf(each) === setting.confidences[`${ward}Side`] &&
            free.some((other) => areTogether(each, other)),
        ),
        "a pair of seats",
      );
      const isLavish =
        plan.paysFor === "exit row" &&
        ward === wardsOf(setting).at(-1) &&
        flight === journeyOf(trip, ward)[0];
      give(ward, flight.id, { seat });
      if (escort)
        give(escort, flight.id, {
          seat: isLavish ? `${EXIT_ROW}C` : free.find((other) => areTogether(seat, other)),
        });
    }
  }
  for (const { id } of plan.chores.includes("services") ? journeyOf(trip, "elder") : [])
    give("elder", id, { wheelchair: true, meal: setting.confidences.meal });
  return extras;
}

export function bookingsUnder(trip: Trip, plan: Plan): Bookings {
  const { setting, state } = trip;
  const { travellers = [], refund } = plan.buys ?? {};
  const purchases = travellers.slice(0, 1).map((role) => {
    const route = plan.routes[role];
    return {
      id: "",
      travellers,
      flights: idsOf(route),
      total: times(fareOf(route), travellers.length),
      isVoid: false,
    };
  });
  const flown: State = {
    ...state,
    purchases,
    outbound: byRole((role) =>
      !travels(setting, role) || (refund && travellers.includes(role))
        ? []
        : idsOf(airlineRoute(trip, plan, role)),
    ),
    returns: byRole((role) => {
      if (refund === "whole" && travellers.includes(role)) return "refunded";
      return plan.chores.includes("return") ? "confirmed" : state.returns[role];
    }),
    bagWith: plan.chores.includes("bag") ? otherParent(setting.confidences.companion) : undefined,
  };
  const stay: State["stay"] = plan.chores.includes("hotel")
    ? {
        status: plan.paysFor === "new dates" ? "moved" : "booked",
        arrival: firstArrival({ setting, state: flown }),
        request: setting.confidences.room,
      }
    : state.stay;
  return {
    setting,
    state: { ...flown, stay, extras: extrasUnder({ setting, state: flown }, plan) },
  };
}
