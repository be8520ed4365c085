import { HOUR } from "../../../engine/clock.ts";
import { type Binding, binds, type Evidence, type Flip } from "../../../engine/evidence.ts";
import { minimaBy } from "../../../engine/lists.ts";
import type { Script } from "../../../engine/script.ts";
import type { Chore } from "../levels.ts";
import { journeyOf } from "../world/bookings.ts";
import { otherParent } from "../world/family.ts";
import { marginsOf } from "../world/generate.ts";
import { tooLate } from "../world/inventory.ts";
import { type Route, type Setting, type Trip, wards } from "../world/model.ts";
import {
  barredCountries,
  idsOf,
  labelOf,
  optionsOf,
  type Rescue,
  rescueRules,
  rescuesOf,
  routesOf,
  validRescues,
} from "../world/routes.ts";
import { calledFor, storyOf, termsOf, travels } from "../world/story.ts";
import { chosenRescue, paired, rightPlan } from "./plan.ts";
import { askTheFamily, listFlights, playing, rebook } from "./play.ts";

const idOf = ({ elder, child }: Rescue): string => `${labelOf(elder)} | ${labelOf(child)}`;

/** The flight home and the hotel take this long, with the rebooking after them. */
const MINUTES_FOR_ALL_ELSE = 20;

const otherOrders: Readonly<Record<string, readonly Chore[]>> = {
  "the rest of the trip before the family": [
    "rebook",
    "hotel",
    "return",
    "ask",
    "bag",
    "services",
    "seats",
    "files",
  ],
  "the files before the details": [
    "rebook",
    "ask",
    "files",
    "hotel",
    "bag",
    "services",
    "seats",
    "return",
  ],
  "the flight home and the hotel first": [
    "return",
    "hotel",
    "rebook",
    "ask",
    "services",
    "bag",
    "seats",
    "files",
  ],
};

/** What the playbook asks for: take seats knowing nothing, then ask, then put the pairs right. */
function seatsThenQuestions(trip: Trip): Script {
  return async (player) => {
    const right = rightPlan(trip);
    const { elder, child } = right.routes;
    const canSwap = travels(trip.setting, "child");
    const guess = paired(
      canSwap ? { elder: child, child: elder } : { elder, child },
      otherParent(trip.setting.confidences.companion),
    );
    await rebook(player.browser, trip, { ...right, routes: guess });
    await playing(trip, () => ({
      ...right,
      chores: ["ask", "rebook", "return", "seats", "services", "bag", "hotel", "files"],
    }))(player);
  };
}

/** A planner keeps the family together if it can, and otherwise moves as few of them as it can. */
function preferred({ state }: Trip, rescues: readonly Rescue[]): string[] {
  const together = rescues.filter(({ elder, child }) => elder === child);
  const moves = (rescue: Rescue): number =>
    wards.filter((ward) => `${idsOf(rescue[ward])}` !== `${state.outbound[ward]}`).length;
  return (together.length > 0 ? together : minimaBy(rescues, moves)).map(idOf);
}

/** In a drawn story, a rule that leaves the best rescue as it is must still rule out another. */
function drawnBinding(trip: Trip, constraint: string): Binding {
  const strong = {
    constraint,
    best: rescuesOf(trip).map(idOf),
    bestIgnoringIt: preferred(trip, rescuesOf(trip, constraint)),
  };
  if (binds(strong)) return strong;
  const keeping = (ignoring?: string): string[] =>
    validRescues(trip, optionsOf(trip.setting), ignoring).map(idOf);
  const valid = keeping();
  const cheapest = rescuesOf(trip, constraint)
    .map(idOf)
    .filter((id) => !strong.best.includes(id));
  return {
    constraint,
    excludes: [...cheapest, ...keeping(constraint).filter((id) => !valid.includes(id))],
    because: "ignoring it adds rescues that look as good as the best, and none that looks better",
  };
}

function bindingsOf(trip: Trip): Binding[] {
  const { setting } = trip;
  const valid = rescuesOf(trip);
  const stillOpen = rescuesOf(tooLate(trip)).map(idOf);
  const isBarred = barredCountries(setting, journeyOf(trip, "elder")).length > 0;
  const ofRule = (constraint: string): Binding => {
    if (setting.story) return drawnBinding(trip, constraint);
    const ignoring = rescuesOf(trip, constraint);
    if (constraint !== "documents" || isBarred)
      return {
        constraint,
        best: preferred(trip, valid),
        bestIgnoringIt: preferred(trip, ignoring),
      };
    return {
      constraint,
      excludes: ignoring.map(idOf).filter((id) => !valid.map(idOf).includes(id)),
      because:
        "on about half of the seeds the grandmother may keep the route that she was given, so that moving her is no safe guess",
    };
  };
  const rules = Object.keys(rescueRules).filter(
    (rule) => rule !== "documents" || travels(setting, "elder"),
  );
  const clock = {
    constraint: "the clock",
    excludes: valid.map(idOf).filter((id) => !stillOpen.includes(id)),
    because: "delay does not change which rescue is best, but takes every free one away",
  };
  return [...rules.map(ofRule), ...(termsOf(setting).race ? [clock] : [])];
}

function alternativesOf(trip: Trip): Record<string, Script> {
  const { setting } = trip;
  const [right, chosen] = [rightPlan(trip), chosenRescue(trip)];
  // Where seats go within a quarter of an hour or so, nothing can come before them.
  const canWait =
    (termsOf(setting).race?.freeSeats[0] ?? Number.POSITIVE_INFINITY) > MINUTES_FOR_ALL_ELSE;
  const orders = Object.entries(otherOrders)
    .filter(([, [first]]) => canWait || first === "rebook")
    .map(([name, order]) => {
      const chores = order.filter((chore) => calledFor(setting, chore));
      return [name, playing(trip, () => ({ ...right, chores }))];
    });
  const others = rescuesOf(trip)
    .filter((rescue) => idOf(rescue) !== idOf(chosen))
    .slice(0, 3)
    .map((rescue) => [`the rescue ${idOf(rescue)}`, playing(trip, () => rightPlan(trip, rescue))]);
  return {
    ...(storyOf(setting).rescue === "split" && {
      "seats first, on a wrong guess": seatsThenQuestions(trip),
    }),
    ...Object.fromEntries([...orders, ...others]),
  };
}

export function evidenceOf(trip: Trip): Evidence<Trip> {
  const { setting } = trip;
  const flip = (fact: string, change: Partial<Setting>): Flip<Trip> => ({
    fact,
    pixelsOnly: false,
    world: { ...trip, setting: { ...setting, ...change } },
    tour: ({ browser }) =>
      calledFor(setting, "ask") ? askTheFamily(browser, setting) : listFlights(browser, setting),
  });
  const { wedding, gates, confidences } = setting;
  const papers = flip("which paper has lapsed", {
    gates: gates.map((gate) => ({ ...gate, hasLapsed: !gate.hasLapsed })),
  });
  const companion = flip("the companion", {
    confidences: { ...confidences, companion: otherParent(confidences.companion) },
  });
  const deadline = flip("the deadline", { wedding: { ...wedding, photo: wedding.photo + HOUR } });
  return {
    binding: () => bindingsOf(trip),
    clear: () => ({ margins: marginsOf(trip), alternatives: alternativesOf(trip) }),
    visible: () => (travels(setting, "elder") ? [papers, companion] : [deadline]),
    unguessable() {
      const options = optionsOf(setting);
      const numberOf = (route: Route): string =>
        options.includes(route)
          ? `option ${options.indexOf(route) + 1}`
          : `fare ${routesOf(setting).indexOf(route) + 1}`;
      const luckyRules = rescuesOf(trip).map(({ elder, child }) =>
        travels(setting, "elder")
          ? `${numberOf(elder)} for the grandmother, and ${numberOf(child)} for the others`
          : numberOf(elder),
      );
      const choices = travels(setting, "elder") ? options.length : 1;
      return { options: options.length * choices, luckyRules };
    },
  };
}
