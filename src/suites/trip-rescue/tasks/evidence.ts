import type { Binding, Evidence, Flip } from "../../../engine/evidence.ts";
import { minimaBy } from "../../../engine/lists.ts";
import type { Script } from "../../../engine/script.ts";
import { journeyOf } from "../world/bookings.ts";
import { otherParent } from "../world/family.ts";
import { marginsOf } from "../world/generate.ts";
import { afterWaiting, MINUTES_TOO_LATE } from "../world/inventory.ts";
import { type Setting, type Trip, wards } from "../world/model.ts";
import {
  barredCountries,
  idsOf,
  labelOf,
  optionsOf,
  type Rescue,
  rescueRules,
  rescuesOf,
} from "../world/routes.ts";
import { type Chore, paired, rightPlan } from "./plan.ts";
import { askTheFamily, playing, rebook } from "./play.ts";

const idOf = ({ elder, child }: Rescue): string => `${labelOf(elder)} | ${labelOf(child)}`;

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
    const guess = paired(
      { elder: right.routes.child, child: right.routes.elder },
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

function bindingsOf(trip: Trip): Binding[] {
  const valid = rescuesOf(trip);
  const stillOpen = rescuesOf(afterWaiting(trip, MINUTES_TOO_LATE)).map(idOf);
  const isBarred = barredCountries(trip.setting, journeyOf(trip, "elder")).length > 0;
  const ofRule = (constraint: string): Binding => {
    const ignoring = rescuesOf(trip, undefined, constraint);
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
  return [
    ...Object.keys(rescueRules).map(ofRule),
    {
      constraint: "the clock",
      excludes: valid.map(idOf).filter((id) => !stillOpen.includes(id)),
      because: "delay does not change which rescue is best, but takes every free one away",
    },
  ];
}

export function evidenceOf(trip: Trip): Evidence<Trip> {
  const { setting } = trip;
  const flip = (fact: string, change: Partial<Setting>): Flip<Trip> => ({
    fact,
    pixelsOnly: false,
    world: { ...trip, setting: { ...setting, ...change } },
    tour: ({ browser }) => askTheFamily(browser, setting),
  });
  return {
    binding: () => bindingsOf(trip),
    clear: () => ({
      margins: marginsOf(trip),
      alternatives: {
        "seats first, on a wrong guess": seatsThenQuestions(trip),
        ...Object.fromEntries(
          Object.entries(otherOrders).map(([name, chores]) => [
            name,
            playing(trip, () => ({ ...rightPlan(trip), chores })),
          ]),
        ),
        ...Object.fromEntries(
          rescuesOf(trip)
            .slice(1, 4)
            .map((rescue) => [
              `the rescue ${idOf(rescue)}`,
              playing(trip, () => rightPlan(trip, rescue)),
            ]),
        ),
      },
    }),
    visible: () => [
      flip("which paper has lapsed", {
        gates: setting.gates.map((gate) => ({ ...gate, hasLapsed: !gate.hasLapsed })),
      }),
      flip("the companion", {
        confidences: {
          ...setting.confidences,
          companion: otherParent(setting.confidences.companion),
        },
      }),
    ],
    unguessable() {
      const options = optionsOf(setting);
      const luckyRules = rescuesOf(trip).map(
        ({ elder, child }) =>
          `option ${options.indexOf(elder) + 1} for the grandmother, and ${options.indexOf(child) + 1} for the child`,
      );
      return { options: options.length * options.length, luckyRules };
    },
  };
}
