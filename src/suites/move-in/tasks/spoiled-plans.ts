// Plans with one kind of fault, for the slips.
import { must } from "../../../engine/errors.ts";
import { range } from "../../../engine/lists.ts";
import { Random } from "../../../engine/random.ts";
import { firstSound } from "../../../engine/variant.ts";
import { levelOf } from "../levels.ts";
import type { Entry, Plan } from "../plan/format.ts";
import { carefulLayout, fullCare, loadsOf } from "../plan/furnish.ts";
import { before, type Placed } from "../plan/geometry.ts";
import {
  type Concern,
  type Finding,
  inspect,
  inspectAnyRoom,
  whyItCannotStand,
} from "../plan/inspect.ts";
import { alongTheWalls, type Brief, layOut } from "../plan/solver.ts";
import { rightRooms } from "../world/assignment.ts";
import type { Piece, Room, Setting, Use } from "../world/model.ts";
import { opposite } from "../world/walls.ts";
import { solutionOf } from "./play.ts";

const LAYOUTS_TRIED = 30;
/** The layout group's checks. */
export const LAYOUT = ["valid", "bed-space", "door-swings", "windows", "heating", "owners-rooms"];

export function without(plan: Plan, isDropped: (entry: Entry) => boolean): Plan {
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

/** The reference's plan with one room laid out again, with no margin and to a changed brief. */
function withRoomRelaid(
  setting: Setting,
  use: Use,
  change: Partial<Brief>,
  random: Random,
): Plan | undefined {
  const { basket, plan } = solutionOf(setting);
  const load = must(
    loadsOf(setting, rightRooms(setting), basket).find((each) => each.use === use),
    use,
  );
  const { room, pieces } = load;
  const placed = layOut(room, pieces, { ...fullCare(setting, load), margin: 0, ...change }, random);
  const others = without(plan, (entry) => entry.room === room.id).pieces;
  return (
    placed && {
      ...plan,
      pieces: [...others, ...placed.map((each) => ({ ...each, room: room.id }))],
    }
  );
}

/** One of these rooms laid out to a laxer brief, so that it has one kind of fault. */
export function relaid(
  setting: Setting,
  concern: Concern,
  uses: readonly Use[],
  laxer: Partial<Brief>,
): Plan {
  return firstSound(new Random("cramped"), (random) => {
    const use = random.for("use").pick(uses);
    const room = rightRooms(setting)[use];
    // Packing comes to much the same layout each time, and scattering seldom fills a tight room.
    const isTight = levelOf(setting).building.isTight && random.chance(0.5);
    const plan = withRoomRelaid(setting, use, { ...laxer, isTight }, random);
    const here = plan?.pieces.filter((entry) => entry.room === room.id) ?? [];
    return hasOnly([concern], inspect(room, use, here, setting.family)) ? plan : undefined;
  });
}

/** The plan with one piece moved, so that it has faults of these kinds and no other. */
function spoiled(
  setting: Setting,
  plan: Plan,
  concerns: readonly Concern[],
  uses: readonly Use[],
): Plan | undefined {
  const general = concerns.filter((concern) => LAYOUT.includes(concern));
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
        const all = [...others, placed];
        // What holds in any room is quick to judge, and rules out most spots.
        if (!hasOnly(general, inspectAnyRoom(room, all))) return false;
        return hasOnly(concerns, inspect(room, use, all, setting.family));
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

/** The reference's plan, other careful ones, then ones with a room packed to the inch. Each comes with the rooms to try. */
function* layouts(
  setting: Setting,
  uses: readonly Use[],
): Generator<[Plan | undefined, readonly Use[]]> {
  yield [solutionOf(setting).plan, uses];
  // Tight rooms have few careful plans, and in bare ones a single move does little harm.
  const { job, building } = levelOf(setting);
  const careful = job.isWholeHouse && !building.isTight ? LAYOUTS_TRIED - 1 : 0;
  for (const take of range(careful)) yield [carefulLayout(setting, take + 1), uses];
  for (const take of range(LAYOUTS_TRIED))
    for (const use of uses)
      yield [withRoomRelaid(setting, use, { isTight: true }, new Random("packed", take)), [use]];
}

/** In some layouts every such move causes a second fault, so others are tried. */
export function spoiledSomehow(
  setting: Setting,
  concerns: readonly Concern[],
  uses: readonly Use[],
): Plan {
  for (const [layout, rooms] of layouts(setting, uses)) {
    const plan = layout && spoiled(setting, layout, concerns, rooms);
    if (plan) return plan;
  }
  throw new Error(`No single move gives a fault of ${concerns.join(" and ")} alone`);
}
