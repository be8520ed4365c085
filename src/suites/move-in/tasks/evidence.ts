import { must } from "../../../engine/errors.ts";
import type { Binding, Clarity, Evidence, Flip, Margin } from "../../../engine/evidence.ts";
import { minimaBy } from "../../../engine/lists.ts";
import type { Script } from "../../../engine/script.ts";
import { writePlan } from "../plan/format.ts";
import { carefulLayout, READING_ERROR } from "../plan/furnish.ts";
import { obstacleTo, zonesOf } from "../plan/zones.ts";
import { openProduct } from "../sites/steps.ts";
import { type Assignment, assignments, rightRooms, roomRules } from "../world/assignment.ts";
import { costOf } from "../world/market.ts";
import { type Family, type MoveWorld, type Room, type Setting, USES } from "../world/model.ts";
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
import { handingIn, readFiles, solutionOf } from "./play.ts";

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
  const rules = roomRules(setting);
  const exempt = implied[setting.family.teenIs];
  return rules.map((rule) => {
    const constraint = `the room rule ${rule.id}`;
    if (rule.id === exempt.rule) return { constraint, inapplicable: exempt.why };
    const others = rules.filter((other) => other !== rule);
    const excludes = assignments(setting.house.rooms, others)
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
  ];
}

function clearances(setting: Setting): Margin[] {
  const { plan } = solutionOf(setting);
  return setting.house.rooms.flatMap((room) =>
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

function clarity(setting: Setting): Clarity {
  const solution = solutionOf(setting);
  const another = carefulLayout(setting, 1, [...solution.basket]);
  const fenced = `\uFEFFHere is the plan:\r\n\`\`\`json\r\n${writePlan(solution.plan).toUpperCase()}\r\n\`\`\``;
  return {
    margins: [...clearances(setting), ...sizeGaps(setting)],
    alternatives: {
      ...(another && {
        "another careful layout": handingIn(setting, () => ({ ...solution, plan: another })),
      }),
      "a fenced plan in capitals": handingIn(setting, () => ({
        lines: solution.lines.toReversed(),
        plan: fenced,
      })),
    },
  };
}

function flips(world: MoveWorld): Flip<MoveWorld>[] {
  const { setting } = world;
  const { house, family, products } = setting;
  const { grandparent, children } = rightRooms(setting);
  const dresser = must(
    wantsOf(setting).find(({ id }) => id === "dresser")?.before,
    "the old dresser",
  );
  const tour: Script = async (player) => {
    await readFiles(player, /\.(txt|jpg|png)$/);
    await openProduct(player.browser, dresser.product);
    await player.browser.look(/^Two views/);
  };
  const flip = (fact: string, pixelsOnly: boolean, change: Partial<Setting>) => ({
    fact,
    pixelsOnly,
    tour,
    world: { ...world, setting: { ...setting, ...change } },
  });
  const inRooms = (fact: string, change: (room: Room) => Partial<Room>) =>
    flip(fact, true, {
      house: { ...house, rooms: house.rooms.map((room) => ({ ...room, ...change(room) })) },
    });
  const otherSize = dresser.product.variants.find(
    ({ colour, size }) => colour === dresser.variant.colour && size !== dresser.variant.size,
  );
  const Pulls = dresser.product.traits.Pulls === "Knobs" ? "Bars" : "Knobs";
  return [
    inRooms("the steps", (room) => ({ steps: room.steps || room === grandparent })),
    inRooms("the carpet", (room) => ({ carpet: room.carpet || room === children })),
    inRooms("the registers and heater", () => ({ registers: [], heater: undefined })),
    inRooms("where the doors lead", ({ outsideDoor: door }) => ({
      outsideDoor: door && { ...door, leads: door.leads === "yard" ? "driveway" : "yard" },
    })),
    flip("the old dresser's size", true, {
      before: { ...setting.before, dresser: must(otherSize, "another size").sku },
    }),
    flip("the dresser's pulls", true, {
      products: products.map((each) =>
        each === dresser.product ? { ...each, traits: { ...each.traits, Pulls } } : each,
      ),
    }),
    flip("the noisy side", false, {
      house: { ...house, noisy: house.noisy === "north" ? "south" : "north" },
    }),
    flip("the cat's person", false, {
      family: { ...family, catSleepsWith: family.catSleepsWith === "teen" ? "parents" : "teen" },
    }),
  ];
}

export function evidenceOf(world: MoveWorld): Evidence<MoveWorld> {
  const { setting } = world;
  return {
    binding: () => bindings(setting),
    clear: () => clarity(setting),
    visible: () => flips(world),
    unguessable() {
      const right = roomIds(rightRooms(setting));
      const bySize = right === roomIds(roomsBySize(setting)) ? ["rooms by size"] : [];
      return {
        options: assignments(setting.house.rooms, []).length,
        luckyRules: [`always ${right}`, ...bySize],
      };
    },
  };
}
