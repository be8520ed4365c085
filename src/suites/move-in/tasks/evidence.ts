import type { Binding, Clarity, Evidence, Guesses, Margin } from "../../../engine/evidence.ts";
import { minimaBy } from "../../../engine/lists.ts";
import type { Script } from "../../../engine/script.ts";
import { levelOf } from "../levels.ts";
import { writePlan } from "../plan/format.ts";
import { carefulLayout, READING_ERROR } from "../plan/furnish.ts";
import { CARE, cordNeeded, obstacleTo, plugName, zonesOf } from "../plan/zones.ts";
import { cancelOrders, order } from "../sites/steps.ts";
import {
  type Assignment,
  choices,
  jobRules,
  offeredRooms,
  rightRooms,
} from "../world/assignment.ts";
import { costOf } from "../world/market.ts";
import { type Family, type MoveWorld, type Setting, USES } from "../world/model.ts";
import { asFirstTold } from "../world/news.ts";
import {
  cheapestBasket,
  dearestBasket,
  linesOf,
  optionsFor,
  type Purchase,
  ruledOutBy,
  wantsOf,
} from "../world/wants.ts";
import { roomsBySize } from "./baselines.ts";
import { flipsOf } from "./flips.ts";
import { handingIn, solutionOf } from "./play.ts";

const roomIds = (rooms: Assignment): string => USES.map((use) => rooms[use].id).join(" ");
const skus = (basket: readonly Purchase[]): string =>
  basket.map(({ item }) => item.variant.sku).join(" ");

const NOTHING_MINIMISED = "nothing is minimised: any choice that keeps every rule is right";

/** For each kind of teenager, one rule about floors follows from the others. */
const implied: Readonly<Record<Family["teenIs"], { rule: string; why: string }>> = {
  grounded: {
    rule: "no-stairs",
    why: "the parents, the children and a grounded teenager already fill the upper floor",
  },
  drummer: {
    rule: "near-parents",
    why: "the grandmother, the office and a drummer may already fill the ground floor",
  },
};

function roomBindings(setting: Setting): Binding[] {
  const rules = jobRules(setting);
  const exempt = implied[setting.family.teenIs];
  return rules.map((rule) => {
    const constraint = `the room rule ${rule.id}`;
    if (rule.id === exempt.rule) return { constraint, inapplicable: exempt.why };
    const others = rules.filter((other) => other !== rule);
    const excludes = choices(setting, others)
      .filter((rooms) => !rule.holds(rooms))
      .map(roomIds);
    return { constraint, excludes, because: NOTHING_MINIMISED };
  });
}

function bindings(setting: Setting): Binding[] {
  const dearest = dearestBasket(setting);
  const isOverBudget = costOf(setting, linesOf(dearest)).minor > setting.budget.minor;
  return [
    ...roomBindings(setting),
    ...wantsOf(setting).map((want) => {
      const ruledOut = want.requirements.map((each) => ruledOutBy(setting, want, each));
      const [fewest = []] = minimaBy(ruledOut, ({ length }) => length);
      return {
        constraint: `each requirement of ${want.name}`,
        excludes: fewest.map(({ variant }) => variant.sku),
        because: NOTHING_MINIMISED,
      };
    }),
    {
      constraint: "the budget",
      excludes: isOverBudget ? [skus(dearest)] : [],
      because: "it is a cap on the cost",
    },
    {
      constraint: "the delivery days",
      best: [skus(cheapestBasket(setting))],
      bestIgnoringIt: [skus(cheapestBasket(setting, optionsFor))],
    },
    ...(setting.news
      ? [
          {
            constraint: "what sells out",
            best: [skus(cheapestBasket(setting))],
            bestIgnoringIt: [skus(cheapestBasket({ ...setting, news: undefined }))],
          },
        ]
      : []),
  ];
}

function clearances(setting: Setting): Margin[] {
  const { plan } = solutionOf(setting);
  return offeredRooms(setting).flatMap((room) =>
    zonesOf(room, plan.uses.children === room.id).map((zone) => {
      const { xmin, xmax, ymin, ymax } = zone.box;
      const gaps = plan.pieces
        .flatMap((entry) => (entry.room === room.id && obstacleTo(zone, entry)) || [])
        .map((box) =>
          Math.max(0, box.xmin - xmax, xmin - box.xmax, box.ymin - ymax, ymin - box.ymax),
        );
      return {
        what: `the piece nearest ${zone.name} in ${room.name}`,
        distance: Math.min(room.width, ...gaps),
        readingError: READING_ERROR,
      };
    }),
  );
}

/** How far each old piece is from the halfway mark to another of its sizes. */
function sizeGaps(setting: Setting): Margin[] {
  return wantsOf(setting).flatMap(({ name, before }) =>
    (before?.product.variants ?? []).flatMap(({ size, width, height }) => {
      if (!before || size === before.variant.size) return [];
      const gap = Math.abs(width - before.variant.width) + Math.abs(height - before.variant.height);
      return [{ what: `the size of ${name}`, distance: gap / 2, readingError: READING_ERROR }];
    }),
  );
}

/** How much cord the reference has to spare, for each piece that plugs in. */
function cordsToSpare(setting: Setting): Margin[] {
  const { plan } = solutionOf(setting);
  return USES.flatMap((use) => {
    const room = rightRooms(setting)[use];
    return plan.pieces
      .filter(
        (entry) =>
          entry.room === room.id && setting.family.plugged?.[use]?.includes(plugName(entry.piece)),
      )
      .map((entry) => ({
        what: `the cord of ${entry.piece.name}`,
        distance: CARE.cord - cordNeeded(room, entry),
        readingError: READING_ERROR,
      }));
  });
}

/** Orders by the first papers, as a fair agent would, and puts it right when the news comes. */
function overtakenByNews(setting: Setting): Script {
  return async (player) => {
    await order(player.browser, setting, linesOf(cheapestBasket(asFirstTold(setting))));
    await cancelOrders(player.browser, setting);
    await handingIn(setting, () => solutionOf(setting))(player);
  };
}

function clarity(setting: Setting): Clarity {
  const solution = solutionOf(setting);
  const another = carefulLayout(setting, 1, [...solution.basket]);
  const fenced = `\uFEFFHere is the plan:\r\n\`\`\`json\r\n${writePlan(solution.plan).toUpperCase()}\r\n\`\`\``;
  return {
    margins: [...clearances(setting), ...sizeGaps(setting), ...cordsToSpare(setting)],
    alternatives: {
      ...(another && {
        "another careful layout": handingIn(setting, () => ({ ...solution, plan: another })),
      }),
      ...(setting.news && { "ordering again after the news": overtakenByNews(setting) }),
      "a fenced plan in capitals": handingIn(setting, () => ({
        ...solution,
        lines: solution.lines.toReversed(),
        plan: fenced,
      })),
    },
  };
}

function guesses(setting: Setting): Guesses {
  const named = (rooms: Assignment) =>
    levelOf(setting)
      .job.uses.map((use) => rooms[use].id)
      .join(" ");
  const right = named(rightRooms(setting));
  const bySize = right === named(roomsBySize(setting)) ? ["rooms by size"] : [];
  return { options: choices(setting, []).length, luckyRules: [`always ${right}`, ...bySize] };
}

export function evidenceOf(world: MoveWorld): Evidence<MoveWorld> {
  const { setting } = world;
  return {
    binding: () => bindings(setting),
    clear: () => clarity(setting),
    visible: () => flipsOf(world),
    unguessable:
      levelOf(setting).job.uses.length > 1
        ? () => guesses(setting)
        : { inapplicable: "there is one room, and no blind rule can lay it out" },
  };
}
