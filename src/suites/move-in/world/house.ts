import { must } from "../../../engine/errors.ts";
import { sortBy, sum } from "../../../engine/lists.ts";
import type { Random } from "../../../engine/random.ts";
import { type Side, WALL_THICKNESS } from "../../../kit/scenes/room.ts";
import type { Building } from "../levels.ts";
import type { Door, House, Room } from "./model.ts";
import { drawOutlets, drawRegister, freeStretch, opposite } from "./walls.ts";

export const CLOSET_DEPTH = 24;
export const DOOR_WIDTH = 32;
const HALL_WIDTH = 108;
const PAINTS = ["#e6e0d2", "#d3dcd0", "#d2dce4", "#ead9c8", "#e4e2e0", "#e7dfbe", "#ddd3dc"];
export const STREETS = [
  "Alderbrook Road",
  "Quince Street",
  "Tolliver Avenue",
  "Marlow Lane",
  "Fenn Road",
];

/** A room before it has a place. Those with no depth share what their column has left. */
interface Wish extends Partial<Pick<Room, "depth" | "steps" | "carpet">> {
  readonly name: string;
  readonly leads?: Door["leads"];
  readonly hasCloset?: boolean;
}

interface Column {
  readonly floor: Room["floor"];
  /** Its outside wall. */
  readonly side: "west" | "east";
  /** From north to south. */
  readonly wishes: readonly Wish[];
}

/** One of these has no steps, one opens on the driveway, and one of the other two on the yard. */
function groundFloor(
  random: Random,
  { depthDownstairs }: Building,
  driveway: Column["side"],
  yard: Column["side"],
): Column[] {
  const [level, office, sunken] = random
    .shuffle(["Den", "Flex Room", "Guest Room"])
    .map((name) => ({
      name,
      depth: random.int(...depthDownstairs),
      hasCloset: name !== "Den",
    })) as [Wish, Wish, Wish];
  const [withYard, third] = random.shuffle([level, { ...sunken, steps: true }]) as [Wish, Wish];
  const sides: [Wish[], Wish[]] = [
    [{ ...office, leads: "driveway", steps: random.chance(0.5) }],
    [{ ...withYard, leads: "yard" }],
  ];
  const [fuller, emptier] = random.shuffle(sides) as [Wish[], Wish[]];
  fuller.push(third, { name: "Bath" });
  emptier.push({ name: "Living Room" }, { name: "Kitchen" });
  return [
    { floor: "ground", side: driveway, wishes: random.shuffle(sides[0]) },
    { floor: "ground", side: yard, wishes: random.shuffle(sides[1]) },
  ];
}

/**
 * Two bedrooms share one end of the house and the third has the other. Either way, the parents'
 * need for quiet and the children's for a bare floor leave each of them one room.
 */
function upperFloor(random: Random, { depthUpstairs }: Building, noisy: House["noisy"]): Column[] {
  // The parents have the most to fit in, so a deeper room would more often be theirs.
  const depth = random.int(...depthUpstairs);
  const [lone, bare, carpeted] = random
    .shuffle([1, 2, 3])
    .map((n) => ({ name: `Bedroom ${n}`, depth, hasCloset: true })) as [Wish, Wish, Wish];
  const isLoneQuiet = random.chance(0.5);
  const [first, second] = random.shuffle([bare, { ...carpeted, carpet: true }]) as [Wish, Wish];
  const fromThePair = random.shuffle<Wish[]>([
    [first, { name: "Bath" }, { ...lone, carpet: !isLoneQuiet || random.chance(0.5) }],
    [second, { name: "Laundry" }, { name: "Unfinished Attic" }],
  ]);
  return fromThePair.map((wishes, index) => ({
    floor: "upper",
    side: index === 0 ? "west" : "east",
    wishes: (noisy === "north") === isLoneQuiet ? wishes : wishes.toReversed(),
  }));
}

/** How much of its column a room takes, with its closet and the wall after it. */
function span({ depth = 0, hasCloset }: Wish): number {
  return depth + WALL_THICKNESS + (hasCloset ? CLOSET_DEPTH + WALL_THICKNESS : 0);
}

function doorNear(end: Side, side: Side, depth: number, leads: Door["leads"], gap: number): Door {
  const from = end === "north" ? gap : depth - gap - DOOR_WIDTH;
  return { side, from, to: from + DOOR_WIDTH, hinge: end === "north" ? "from" : "to", leads };
}

type Plot = Pick<Room, "floor" | "left" | "top" | "width" | "depth" | "sill">;

function fitOut(
  random: Random,
  building: Building,
  wish: Wish,
  plot: Plot,
  outer: Side[],
  closetSide: Side,
): Room {
  const { width, depth } = plot;
  const flank = must(outer[0], "an outside wall");
  const end = random.pick(["north", "south"] as const);
  const gap = depth > 120 && random.chance(0.25) ? random.int(26, 40) : random.int(5, 10);
  const entry = doorNear(end, opposite(flank), depth, "hall", gap);
  const outsideDoor =
    wish.leads && doorNear(opposite(closetSide), flank, depth, wish.leads, random.int(12, 20));
  const closetWidth = random.pick([48, 54, 60]);
  const from = flank === "west" ? 10 : width - 10 - closetWidth;
  const closet = wish.hasCloset ? { side: closetSide, from, to: from + closetWidth } : undefined;
  const windows = outer.flatMap(
    (side) =>
      freeStretch(random, plot, side, random.pick(building.windowWidths), [outsideDoor]) ?? [],
  );
  const shell = { ...plot, entry, outsideDoor, closet };
  const walls = random.sample(
    ["north", "south", flank] as const,
    random.int(...building.registers),
  );
  const registers = walls.flatMap((side) => drawRegister(random, building, shell, side) ?? []);
  return {
    id: wish.name.toLowerCase().replace(" ", "-"),
    name: wish.name,
    ...plot,
    entry,
    outsideDoor,
    windows,
    closet,
    registers,
    outlets: drawOutlets(random.for("outlets", wish.name), building, shell),
    steps: wish.steps ?? false,
    carpet: wish.carpet ?? false,
    paint: random.pick(PAINTS),
  };
}

function stack(
  random: Random,
  building: Building,
  column: Column,
  plot: Omit<Plot, "floor" | "top">,
): Room[] {
  const { floor, side, wishes } = column;
  const stretchy = wishes.filter(({ depth }) => depth === undefined);
  let spare = plot.depth + WALL_THICKNESS - sum(wishes.map(span));
  let top = 0;
  return wishes.map((wish, index) => {
    const share = wish === stretchy.at(-1) ? spare : Math.floor(spare / 2);
    const depth = wish.depth ?? share;
    if (wish.depth === undefined) spare -= share;
    const ends: Side[] = index === 0 ? ["north"] : index === wishes.length - 1 ? ["south"] : [];
    const closetSide = opposite(ends[0] ?? random.pick(["north", "south"] as const));
    const behind = closetSide === "north" ? span({ ...wish, depth: 0 }) - WALL_THICKNESS : 0;
    const place = { ...plot, floor, top: top + behind, depth };
    top += span({ ...wish, depth });
    return fitOut(random, building, wish, place, [side, ...ends], closetSide);
  });
}

export function drawHouse(random: Random, building: Building): House {
  const [driveway, yard] = random.shuffle(["west", "east"] as const) as ["west", "east"];
  const noisy = random.pick(["north", "south"] as const);
  const columns = [
    ...groundFloor(random, building, driveway, yard),
    ...upperFloor(random, building, noisy),
  ];
  const depth =
    Math.max(...columns.map(({ wishes }) => sum(wishes.map(span)))) + random.int(66, 84);
  // With a width for each side, the listing's sizes would tell which rooms share a side.
  const width = random.int(...building.width);
  const hall = { left: width + WALL_THICKNESS, width: HALL_WIDTH };
  const lefts = { west: 0, east: hall.left + hall.width + WALL_THICKNESS };
  const sill = random.int(30, 34);
  const all = columns.flatMap((column) =>
    stack(random, building, column, { left: lefts[column.side], width, depth, sill }),
  );
  const chosen = columns.flatMap(({ wishes }) => wishes).map((wish) => wish.depth !== undefined);
  return {
    number: random.int(12, 940),
    street: random.pick(STREETS),
    width: lefts.east + width,
    depth,
    hall,
    rooms: sortBy(
      all.filter((_, index) => chosen[index]),
      ({ floor, name }) => floor + name,
    ),
    others: all.filter((_, index) => !chosen[index]),
    driveway,
    noisy,
    timber: random.pick(["#c39a68", "#b98b58", "#cfa878"]),
    siding: random.pick(["#e9e5da", "#8fa3ad", "#a9b39a", "#d9c48f", "#6f7f8e"]),
    isFaint: building.isFaint || undefined,
  };
}

/** The same room with its doors and windows drawn again, and no heating or outlets. */
export function bareAgain(random: Random, building: Building, room: Room): Room {
  const { floor, left, top, width, depth, sill, closet, outsideDoor } = room;
  const flank = opposite(room.entry.side);
  const ends = room.windows.map(({ side }) => side).filter((side) => side !== flank);
  const fresh = fitOut(
    random,
    building,
    { ...room, leads: outsideDoor?.leads, hasCloset: closet !== undefined },
    { floor, left, top, width, depth, sill },
    [flank, ...ends],
    closet?.side ?? (outsideDoor?.hinge === "from" ? "south" : "north"),
  );
  return { ...fresh, registers: [], outlets: undefined };
}
