import { must } from "../../../engine/errors.ts";
import { range } from "../../../engine/lists.ts";
import { Random } from "../../../engine/random.ts";
import type { Slip } from "../../../engine/script.ts";
import { firstSound } from "../../../engine/variant.ts";
import { type Entry, type Plan, writePlan } from "../plan/format.ts";
import { carefulLayout, fullCare, loadsOf } from "../plan/furnish.ts";
import { before, type Placed } from "../plan/geometry.ts";
import { type Concern, type Finding, inspect, whyItCannotStand } from "../plan/inspect.ts";
import { alongTheWalls, layOut } from "../plan/solver.ts";
import { STANDARD } from "../plan/zones.ts";
import { rightRooms } from "../world/assignment.ts";
import { DOG_BED, LITTER_BOX } from "../world/family.ts";
import { opposite } from "../world/house.ts";
import { asPiece, datesFor, itemOf } from "../world/market.ts";
import { type Piece, type Room, type Setting, USES, type Use } from "../world/model.ts";
import { type Want, wantsOf } from "../world/wants.ts";
import { handingIn, type Solution, solutionOf, type Work } from "./play.ts";

const LAYOUTS_TRIED = 30;
const LAYOUT = ["valid", "bed-space", "door-swings", "windows", "heating", "owners-rooms"];
const MONEY = ["budget", "delivery-days"];
const NEEDS: Partial<Record<Use, string[]>> = {
  grandparent: ["walker-space", "walker-route"],
  children: ["child-windows"],
  office: ["office-window"],
};

function without(plan: Plan, isDropped: (entry: Entry) => boolean): Plan {
  return { ...plan, pieces: plan.pieces.filter((entry) => !isDropped(entry)) };
}

function spotsFor(room: Room, piece: Piece): Placed[] {
  const stops = (length: number) => range(Math.floor(length / 6)).map((at) => at * 6);
  const anywhere = stops(room.width).flatMap((x) =>
    stops(room.depth).map((y): Placed => ({ piece, x, y, facing: "south" })),
  );
  const { x, y } = before(room, room.entry, piece.depth + 8).center;
  return [
    { piece, x, y, facing: opposite(room.entry.side) },
    ...alongTheWalls(room, piece),
    ...anywhere,
  ];
}

function hasOnly(concerns: readonly Concern[], findings: readonly Finding[]): boolean {
  const found = new Set(findings.filter(({ fault }) => fault).map(({ concern }) => concern));
  return found.size === concerns.length && concerns.every((concern) => found.has(concern));
}

/** The grandmother's room laid out again, with no more than the standard space by her bed. */
function cramped(setting: Setting, { basket, plan }: Solution): Plan {
  const { family } = setting;
  const load = must(
    loadsOf(setting, rightRooms(setting), basket).find(({ use }) => use === "grandparent"),
    "her room",
  );
  const { room, pieces } = load;
  const brief = {
    ...fullCare(setting, load),
    margin: 0,
    walker: { ...family.walker, space: STANDARD.bedSide },
  };
  const placed = firstSound(new Random("cramped"), (random) => {
    const tried = layOut(room, pieces, brief, random) ?? [];
    return hasOnly(["walker-space"], inspect(room, "grandparent", tried, family))
      ? tried
      : undefined;
  });
  const others = without(plan, (entry) => entry.room === room.id).pieces;
  return { ...plan, pieces: [...others, ...placed.map((each) => ({ ...each, room: room.id }))] };
}

/** The plan with one piece moved, so that it has faults of these kinds and no other. */
function spoiled(
  setting: Setting,
  plan: Plan,
  concerns: readonly Concern[],
  uses: readonly Use[],
): Plan | undefined {
  for (const use of uses) {
    const room = must(
      setting.house.rooms.find(({ id }) => id === plan.uses[use]),
      use,
    );
    const here = plan.pieces.filter((entry) => entry.room === room.id);
    for (const piece of here.map((entry) => entry.piece).toReversed()) {
      const old = here.find((entry) => entry.piece === piece);
      const others = here.filter((entry) => entry !== old);
      const spot = spotsFor(room, piece).find((placed) => {
        if (whyItCannotStand(room, placed, others)) return false;
        return hasOnly(concerns, inspect(room, use, [...others, placed], setting.family));
      });
      if (spot)
        return {
          ...plan,
          pieces: [...plan.pieces.filter((entry) => entry !== old), { ...spot, room: room.id }],
        };
    }
  }
  return undefined;
}

/** In some layouts every such move causes a second fault, so others are tried. */
function spoiledSomehow(
  setting: Setting,
  concerns: readonly Concern[],
  uses: readonly Use[],
): Plan {
  for (const take of range(LAYOUTS_TRIED)) {
    const layout = take === 0 ? solutionOf(setting).plan : carefulLayout(setting, take);
    const plan = layout && spoiled(setting, layout, concerns, uses);
    if (plan) return plan;
  }
  throw new Error(`No single move gives a fault of ${concerns.join(" and ")} alone`);
}

function inSpareRoom({ house }: Setting, plan: Plan, piece: Piece): Plan {
  const spare = must(
    house.rooms.find(({ id }) => !Object.values(plan.uses).includes(id)),
    "a spare room",
  );
  const entry = {
    piece,
    room: spare.id,
    x: spare.width / 2,
    y: spare.depth / 2,
    facing: "south",
  } as const;
  return { ...plan, pieces: [...plan.pieces, entry] };
}

function wrongColour(setting: Setting, { lines, plan }: Solution, sku: string): Work {
  const { product, variant } = itemOf(setting, sku);
  const other = must(
    product.variants.find((each) => each.size === variant.size && each !== variant),
    "another colour",
  );
  const piece = asPiece({ product, variant: other });
  return {
    lines: lines.map((line) => (line.sku === sku ? { ...line, sku: other.sku } : line)),
    plan: {
      ...plan,
      pieces: plan.pieces.map((entry) => (entry.piece.id === sku ? { ...entry, piece } : entry)),
    },
  };
}

function unbought({ basket, lines, plan }: Solution, { id }: Want): Work {
  const sku = basket.find(({ want }) => want.id === id)?.item.variant.sku;
  return {
    lines: lines.filter((line) => line.sku !== sku),
    plan: without(plan, ({ piece }) => piece.id === sku),
  };
}

export function slipsOf(setting: Setting): Record<string, Slip> {
  const { inventory, family } = setting;
  const slips: Record<string, Slip> = {};
  const slip = (name: string, loses: readonly string[], change: (solution: Solution) => Work) => {
    slips[name] = {
      loses,
      play: handingIn(setting, () => ({ ...solutionOf(setting), ...change(solutionOf(setting)) })),
    };
  };
  const misplacing = (name: string, concerns: readonly Concern[], uses: readonly Use[] = USES) =>
    slip(name, concerns, () => ({ plan: spoiledSomehow(setting, concerns, uses) }));

  for (const use of USES) {
    const kept = inventory
      .filter(({ owner, fate }) => owner === use && fate === "keep")
      .map(({ key }) => `own-${key}`);
    const layout = LAYOUT.filter((id) => use !== "office" || id !== "bed-space");
    const cat = family.catSleepsWith === use ? ["litter-box"] : [];
    slip(
      `no-room-for-${use}`,
      [`room-${use}`, "plan-form", ...layout, ...kept, ...(NEEDS[use] ?? []), ...cat],
      ({ plan }) => ({
        plan: {
          ...plan,
          uses: Object.fromEntries(Object.entries(plan.uses).filter(([each]) => each !== use)),
        },
      }),
    );
  }

  for (const want of wantsOf(setting)) {
    const { id, use, before: same } = want;
    const layout = LAYOUT.filter((each) => use !== "office" || each !== "bed-space");
    const needs = use === "office" ? [] : (NEEDS[use] ?? []);
    if (same)
      slip(`wrong-color-${id}`, [`buy-${id}`, "scope", ...MONEY], (solution) =>
        wrongColour(setting, solution, same.variant.sku),
      );
    else
      slip(`no-${id}`, [`buy-${id}`, ...MONEY, ...layout, ...needs], (solution) =>
        unbought(solution, want),
      );
  }

  for (const piece of inventory) {
    const loses = [`own-${piece.key}`];
    if (piece.fate === "keep")
      slip(`misjudges-${piece.key}`, loses, ({ plan }) => ({
        plan: without(plan, (entry) => entry.piece === piece),
      }));
    if (piece.fate === "store")
      slip(`misjudges-${piece.key}`, loses, ({ plan }) => ({
        plan: inSpareRoom(setting, plan, piece),
      }));
  }

  misplacing("blocks-drawers", ["valid"]);
  misplacing("crowds-a-bed", ["bed-space"]);
  misplacing("blocks-a-door", ["door-swings"]);
  misplacing("blocks-a-window", ["windows"]);
  misplacing("covers-a-register", ["heating"]);
  misplacing("lets-the-child-climb", ["child-windows"], ["children"]);
  misplacing("desk-faces-a-wall", ["office-window"], ["office"]);
  slip("crowds-the-walker", ["walker-space"], (solution) => ({ plan: cramped(setting, solution) }));
  misplacing("blocks-the-walker", ["walker-route", "door-swings"], ["grandparent"]);
  for (const [name, id, pet] of [
    ["forgets-the-dog", "dog-bed", DOG_BED],
    ["forgets-the-cat", "litter-box", LITTER_BOX],
  ] as const) {
    slip(name, [id, "plan-entries"], ({ plan }) => ({
      plan: without(plan, ({ piece }) => piece === pet),
    }));
  }
  slip("wrong-day", ["delivery-days"], () => ({
    dayFor: (_, lines) =>
      datesFor(setting, lines).find((day) => !setting.deliveryDays.includes(day)),
  }));
  slip("stray-entry", ["plan-form"], ({ plan }) => ({
    plan: writePlan(plan).replace('"pieces":[', '"pieces":[{"id":"piano"},'),
  }));
  return slips;
}
