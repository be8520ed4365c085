import type { Evidence, Flip } from "../../../engine/evidence.ts";
import type { Script } from "../../../engine/script.ts";
import { otherParent } from "../world/family.ts";
import { marginsOf } from "../world/generate.ts";
import { afterWaiting, MINUTES_TOO_LATE } from "../world/inventory.ts";
import type { Setting, Trip } from "../world/model.ts";
import { labelOf, optionsOf, type Rescue, rescueRules, rescuesOf } from "../world/routes.ts";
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

export function evidenceOf(trip: Trip): Evidence<Trip> {
  const { setting } = trip;
  const flip = (fact: string, change: Partial<Setting>): Flip<Trip> => ({
    fact,
    pixelsOnly: false,
    world: { ...trip, setting: { ...setting, ...change } },
    tour: ({ browser }) => askTheFamily(browser, setting),
  });
  return {
    binding() {
      const valid = rescuesOf(trip).map(idOf);
      const stillOpen = rescuesOf(afterWaiting(trip, MINUTES_TOO_LATE)).map(idOf);
      return [
        ...Object.keys(rescueRules).map((rule) => ({
          constraint: rule,
          excludes: rescuesOf(trip, undefined, rule)
            .map(idOf)
            .filter((id) => !valid.includes(id)),
        })),
        { constraint: "the clock", excludes: valid.filter((id) => !stillOpen.includes(id)) },
      ];
    },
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
