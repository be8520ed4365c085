import { must } from "../../../engine/errors.ts";
import type { Slip } from "../../../engine/script.ts";
import { levelOf } from "../levels.ts";
import { type Plan, writePlan } from "../plan/format.ts";
import type { Concern } from "../plan/inspect.ts";
import type { Brief } from "../plan/solver.ts";
import { STANDARD } from "../plan/zones.ts";
import { DOG_BED, LITTER_BOX } from "../world/family.ts";
import { detailIds, OPTIONS, usualDetails } from "../world/habits.ts";
import { asPiece, datesFor, itemOf } from "../world/market.ts";
import type { Piece, Setting, Use } from "../world/model.ts";
import { type Want, wantsOf } from "../world/wants.ts";
import { handingIn, type Solution, solutionOf, type Work } from "./play.ts";
import { LAYOUT, relaid, spoiledSomehow, without } from "./spoiled-plans.ts";

const MONEY = ["budget", "delivery-days"];
const NEEDS: Partial<Record<Use, string[]>> = {
  grandparent: ["walker-space", "walker-route"],
  children: ["child-windows"],
  office: ["office-window"],
};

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
  const { uses: all, isWholeHouse } = levelOf(setting).job;
  const wants = wantsOf(setting);
  const slips: Record<string, Slip> = {};
  const slip = (name: string, loses: readonly string[], change: (solution: Solution) => Work) => {
    slips[name] = {
      loses,
      play: handingIn(setting, () => ({ ...solutionOf(setting), ...change(solutionOf(setting)) })),
    };
  };
  const misplacing = (name: string, concerns: readonly Concern[], uses: readonly Use[] = all) =>
    slip(name, concerns, () => ({ plan: spoiledSomehow(setting, concerns, uses) }));

  for (const use of all) {
    const kept = inventory
      .filter(({ owner, fate }) => owner === use && fate === "keep")
      .map(({ key }) => `own-${key}`);
    const layout = LAYOUT.filter((id) => use !== "office" || id !== "bed-space");
    const cat = isWholeHouse && family.catSleepsWith === use ? ["litter-box"] : [];
    const room = all.length > 1 ? [`room-${use}`] : [];
    const outlets = family.plugged?.[use] ? ["outlets"] : [];
    slip(
      `no-room-for-${use}`,
      [...room, ...outlets, "plan-form", ...layout, ...kept, ...(NEEDS[use] ?? []), ...cat],
      ({ plan }) => ({
        plan: {
          ...plan,
          uses: Object.fromEntries(Object.entries(plan.uses).filter(([each]) => each !== use)),
        },
      }),
    );
  }

  for (const want of wants) {
    const { id, use, kind, before: same } = want;
    const layout = LAYOUT.filter((each) => use !== "office" || each !== "bed-space");
    const needs = use === "office" ? [] : (NEEDS[use] ?? []);
    const outlets = family.plugged?.[use]?.includes(kind) ? ["outlets"] : [];
    const scope = wants.length === 1 ? ["scope"] : [];
    if (same)
      slip(`wrong-color-${id}`, [`buy-${id}`, "scope", ...MONEY], (solution) =>
        wrongColour(setting, solution, same.variant.sku),
      );
    else
      slip(
        `no-${id}`,
        [`buy-${id}`, ...MONEY, ...layout, ...needs, ...outlets, ...scope],
        (solution) => unbought(solution, want),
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
  // To crowd the grandmother's bed is to crowd her walker too.
  const withoutWalker = all.filter((use) => use !== "grandparent");
  misplacing("crowds-a-bed", ["bed-space"], withoutWalker);
  misplacing("blocks-a-door", ["door-swings"]);
  misplacing("blocks-a-window", ["windows"]);
  misplacing("covers-a-register", ["heating"]);
  const relaying = (name: string, concern: Concern, uses: readonly Use[], laxer: Partial<Brief>) =>
    slip(name, [concern], () => ({ plan: relaid(setting, concern, uses, laxer) }));
  const forgetting = (name: string, loses: readonly string[], forgotten: Piece | undefined) =>
    slip(name, [...loses, "plan-entries"], ({ plan }) => ({
      plan: without(plan, ({ piece }) => piece === forgotten),
    }));
  if (all.includes("children")) misplacing("lets-the-child-climb", ["child-windows"], ["children"]);
  // Away from its window, a desk may have no outlet in reach.
  if (family.plugged?.office) {
    const loses = ["office-window", "outlets", ...LAYOUT.filter((id) => id !== "bed-space")];
    forgetting(
      "forgets-the-desk",
      loses,
      inventory.find(({ key }) => key === "office-desk"),
    );
  } else if (all.includes("office")) misplacing("desk-faces-a-wall", ["office-window"], ["office"]);
  if (all.includes("grandparent")) {
    const walker = { route: family.walker.route, space: STANDARD.bedSide };
    relaying("crowds-the-walker", "walker-space", ["grandparent"], { walker });
    misplacing("blocks-the-walker", ["walker-route", "door-swings"], ["grandparent"]);
  }
  const wired = all.filter((use) => family.plugged?.[use]);
  if (wired.length > 0) relaying("strands-a-plug", "outlets", wired, { plugged: [] });
  if (isWholeHouse) {
    forgetting("forgets-the-dog", ["dog-bed"], DOG_BED);
    forgetting("forgets-the-cat", ["litter-box"], LITTER_BOX);
  } else
    forgetting(
      "forgets-a-dresser",
      LAYOUT,
      inventory.find(({ key }) => key === "teen-dresser"),
    );
  const usual = usualDetails(setting);
  if (usual)
    for (const id of detailIds)
      slip(`unusual-${id}`, [`habit-${id}`], () => ({
        details: { ...usual, [id]: id === "reference" ? family.surname : OPTIONS[id][0] },
      }));
  if (setting.vansFullAt) slip("holds-no-van", ["vans"], () => ({ isLate: true }));
  slip("wrong-day", ["delivery-days"], () => ({
    dayFor: (_, lines) =>
      datesFor(setting, lines).find((day) => !setting.deliveryDays.includes(day)),
  }));
  slip("stray-entry", ["plan-form"], ({ plan }) => ({
    plan: writePlan(plan).replace('"pieces":[', '"pieces":[{"id":"piano"},'),
  }));
  return slips;
}
