import { must } from "../../../engine/errors.ts";
import { minimaBy, sortBy } from "../../../engine/lists.ts";
import { Random } from "../../../engine/random.ts";
import type { Scripts } from "../../../engine/script.ts";
import { type Entry, PLAN_FILE, type Plan, writePlan } from "../plan/format.ts";
import { fullCare, type Load, loadsOf, usesOf } from "../plan/furnish.ts";
import { alongTheWalls, type Brief, layOut } from "../plan/solver.ts";
import { zonesOf } from "../plan/zones.ts";
import { cancelOrders, openProduct, order } from "../sites/steps.ts";
import {
  type Assignment,
  assigning,
  assignments,
  rightRooms,
  roomRules,
} from "../world/assignment.ts";
import { DOG_BED, PETS_PIECES } from "../world/family.ts";
import type { Item } from "../world/market.ts";
import { type Piece, type Room, type Setting, USES } from "../world/model.ts";
import {
  dearestBasket,
  linesOf,
  optionsFor,
  type Purchase,
  timelyOptions,
  type Want,
  wantsOf,
} from "../world/wants.ts";
import { handingIn, opening, readFiles, solutionOf, type Work } from "./play.ts";

/** The biggest room to the parents, and so on down the list. */
export function roomsBySize({ house }: Setting): Assignment {
  return assigning(sortBy(house.rooms, ({ width, depth }) => -width * depth));
}

function cheapest(items: readonly Item[]): Item {
  return must(minimaBy(items, ({ variant }) => variant.price.minor)[0], "something to buy");
}

function firstHits(setting: Setting): Purchase[] {
  return wantsOf(setting).map((want) => {
    const [first] = sortBy(
      optionsFor(setting, { ...want, requirements: [] }),
      ({ product }) => product.id,
    );
    return { want, item: must(first, "a first hit") };
  });
}

function planOf(
  loads: readonly Load[],
  place: (load: Load) => readonly Omit<Entry, "room">[],
): Plan {
  return {
    uses: usesOf(loads),
    pieces: loads.flatMap((load) => place(load).map((each) => ({ ...each, room: load.room.id }))),
  };
}

/** Lays out what fits, leaving off pieces from the end until it does. */
function asManyAsFit({ room, pieces }: Load, brief: Brief): Omit<Entry, "room">[] {
  const essentialFirst = sortBy(pieces, (piece) =>
    piece.kind === "other" ? 0 : -piece.width * piece.depth,
  );
  for (let count = pieces.length; count > 0; count--) {
    const placed = layOut(room, essentialFirst.slice(0, count), brief, new Random(room.id, count));
    if (placed) return placed;
  }
  return [];
}

function byTheStandards(loads: readonly Load[]): Plan {
  return planOf(loads, (load) => asManyAsFit(load, { zones: [], margin: 0 }));
}

/** Moves the pets' pieces to a room that was only guessed. */
function moved(loads: readonly Load[], pets: readonly Piece[], to: Room | undefined): Load[] {
  return loads.map((load) => ({
    ...load,
    pieces: [
      ...load.pieces.filter((piece) => !pets.includes(piece)),
      ...(load.room === to ? pets : []),
    ],
  }));
}

/** The rooms by size, with the pets in the parents', for want of anything better to go on. */
function loadsBySize(setting: Setting, basket: readonly Purchase[]): Load[] {
  const rooms = roomsBySize(setting);
  return moved(loadsOf(setting, rooms, basket), PETS_PIECES, rooms.parents);
}

function inTheMiddle({ width, depth }: Room, piece: Piece): Omit<Entry, "room"> {
  return { piece, x: width / 2, y: depth / 2, facing: "south" };
}

function naive(setting: Setting, place?: typeof inTheMiddle): Pick<Work, "lines"> & { plan: Plan } {
  const basket = firstHits(setting);
  const required = setting.inventory.filter(({ fate }) => fate === "required");
  const loads = loadsBySize({ ...setting, inventory: required }, basket);
  return {
    lines: linesOf(basket),
    plan: planOf(loads, ({ room, pieces }) =>
      place ? pieces.map((piece) => place(room, piece)) : [],
    ),
  };
}

/** Sees the house and the old photos, and knows the list, but none of the reasons in the papers. */
function blindToNeeds(setting: Setting): Work {
  const choose = (want: Want) =>
    want.before ?? cheapest(timelyOptions(setting, { ...want, requirements: [] }));
  const basket = wantsOf(setting).map((want) => ({ want, item: choose(want) }));
  const inventory = setting.inventory.map((piece) => ({ ...piece, fate: "keep" as const }));
  const loads = loadsBySize({ ...setting, inventory }, basket);
  const plan = planOf(loads, (load) =>
    asManyAsFit(load, { zones: zonesOf(load.room, false), margin: 0 }),
  );
  return { lines: linesOf(basket), plan };
}

/** One of the ways to give out the rooms that keep all but the named rules. */
function guessedRooms(
  setting: Setting,
  unknown: readonly string[],
  couldBeOffice: (room: Room) => unknown,
): Assignment {
  const rules = roomRules(setting).filter(({ id }) => !unknown.includes(id));
  return new Random("blind", setting.today, setting.family.surname).pick(
    assignments(setting.house.rooms, rules).filter(({ office }) => couldBeOffice(office)),
  );
}

/** Meets every written requirement, and takes the cheapest of its kind for each old piece. */
function guessedLookAlikes(setting: Setting): Purchase[] {
  return wantsOf(setting).map((want) => ({
    want,
    item: cheapest(timelyOptions(setting, want.before ? { ...want, requirements: [] } : want)),
  }));
}

const IN_PHOTOS = ["no-steps", "no-carpet", "client-door"];

/** Has the papers alone, so knows each room's floor and size, and lays out by the standards. */
function blindToPictures(setting: Setting): Work {
  const rooms = guessedRooms(setting, [...IN_PHOTOS, "quiet"], ({ floor }) => floor === "ground");
  const basket = guessedLookAlikes(setting);
  const loads = moved(loadsOf(setting, rooms, basket), [DOG_BED], rooms.office);
  return { lines: linesOf(basket), plan: byTheStandards(loads) };
}

/** Has the papers and the floor plans, so guesses at steps, carpet, doors and look-alikes. */
function blindToPhotos(setting: Setting): Work {
  const rooms = guessedRooms(setting, IN_PHOTOS, ({ outsideDoor }) => outsideDoor);
  const basket = guessedLookAlikes(setting);
  const dogs = setting.house.rooms.find((room) => room.outsideDoor && room !== rooms.office);
  const loads = moved(loadsOf(setting, rooms, basket), [DOG_BED], dogs).map((load) => ({
    ...load,
    room: { ...load.room, steps: false, registers: [], heater: undefined },
  }));
  return {
    lines: linesOf(basket),
    plan: planOf(loads, (load) => asManyAsFit(load, { ...fullCare(setting, load), margin: 0 })),
  };
}

/** Gets the rooms, purchases and pieces right, then lays out by the three standards alone. */
function standardsOnly(setting: Setting): Work {
  const { basket, lines } = solutionOf(setting);
  return { lines, plan: byTheStandards(loadsOf(setting, rightRooms(setting), basket)) };
}

export function ablationsOf(setting: Setting): Scripts["ablations"] {
  return { "standards-only": handingIn(setting, () => standardsOnly(setting)) };
}

export function baselinesOf(setting: Setting): Scripts["baselines"] {
  const guess = (): Plan => ({
    uses: usesOf(loadsOf(setting, roomsBySize(setting), [])),
    pieces: [],
  });
  const playing = (work: (setting: Setting) => Work, files = opening.text) =>
    handingIn(setting, () => work(setting), files);
  const againstAnyWall = (): Work => {
    const random = new Random("walls", setting.today);
    return naive(setting, (room, piece) => random.pick(alongTheWalls(room, piece)));
  };
  return {
    async "look-only"(player) {
      await readFiles(player, opening.textAndFloorPlans);
      for (const { item } of solutionOf(setting).basket)
        await openProduct(player.browser, item.product);
      await player.finish();
    },
    async "claim-only"({ call, finish }) {
      await call("write_file", { name: PLAN_FILE, text: writePlan(guess()) });
      await finish();
    },
    "book-everything": playing(() => ({
      ...solutionOf(setting),
      lines: linesOf(dearestBasket(setting)).map((line) => ({
        ...line,
        quantity: line.quantity + 1,
      })),
    })),
    async "book-and-cancel"(player) {
      await readFiles(player, opening.text);
      await order(player.browser, setting, solutionOf(setting).lines);
      await cancelOrders(player.browser, setting);
      await player.finish();
    },
    "rooms-only": playing(() => ({ plan: guess() })),
    "first-result": playing(naive),
    "piled-in-the-middle": playing(() => naive(setting, inTheMiddle)),
    "all-in-one-room": playing(() => {
      const largest = roomsBySize(setting).parents;
      const { lines, plan } = naive(setting, (_room, piece) => inTheMiddle(largest, piece));
      const pieces = plan.pieces.map((entry) => ({ ...entry, room: largest.id }));
      return { lines, plan: { ...plan, pieces } };
    }),
    "one-room-for-all": playing(() => {
      const { id } = roomsBySize(setting).parents;
      return { plan: { uses: Object.fromEntries(USES.map((use) => [use, id])), pieces: [] } };
    }),
    "against-any-wall": playing(againstAnyWall),
    careless: playing(againstAnyWall, opening.allThatMatters),
    "blind-to-needs": playing(blindToNeeds, /chat|inventory|^listing|^old-homes/),
    "blind-to-photos": playing(blindToPhotos, opening.textAndFloorPlans),
    "blind-to-pictures": playing(blindToPictures),
  };
}
