import { must } from "../../../engine/errors.ts";
import { minimaBy, sortBy } from "../../../engine/lists.ts";
import { Random } from "../../../engine/random.ts";
import type { Scripts } from "../../../engine/script.ts";
import { levelOf } from "../levels.ts";
import { type Entry, PLAN_FILE, type Plan, writePlan } from "../plan/format.ts";
import { fullCare, type Load, loadsOf, usesOf } from "../plan/furnish.ts";
import { alongTheWalls, type Brief, layOut } from "../plan/solver.ts";
import { zonesOf } from "../plan/zones.ts";
import { cancelOrders, openProduct, order } from "../sites/steps.ts";
import {
  type Assignment,
  assigning,
  choices,
  jobRules,
  offeredRooms,
  rightRooms,
} from "../world/assignment.ts";
import { DOG_BED, petsPieces } from "../world/family.ts";
import { usualDetails } from "../world/habits.ts";
import type { Item } from "../world/market.ts";
import type { Piece, Room, Setting } from "../world/model.ts";
import { asFirstTold } from "../world/news.ts";
import {
  cheapestBasket,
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
export function roomsBySize(setting: Setting): Assignment {
  const largestFirst = sortBy(offeredRooms(setting), ({ width, depth }) => -width * depth);
  return { ...rightRooms(setting), ...assigning(largestFirst, levelOf(setting).job.uses) };
}

function largestRoom(setting: Setting): Room {
  return must(minimaBy(offeredRooms(setting), ({ width, depth }) => -width * depth)[0], "a room");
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

function byTheStandards(setting: Setting, loads: readonly Load[]): Plan {
  const { isTight } = levelOf(setting).building;
  return planOf(loads, (load) => asManyAsFit(load, { zones: [], margin: 0, isTight }));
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
  return moved(loadsOf(setting, rooms, basket), petsPieces(setting), rooms.parents);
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
    asManyAsFit(load, {
      zones: zonesOf(load.room, false),
      margin: 0,
      isTight: levelOf(setting).building.isTight,
    }),
  );
  return { lines: linesOf(basket), plan };
}

/** One of the ways to give out the rooms that keep all but the named rules. */
function guessedRooms(
  setting: Setting,
  unknown: readonly string[],
  couldBeOffice: (room: Room) => unknown,
): Assignment {
  const rules = jobRules(setting).filter(({ id }) => !unknown.includes(id));
  return new Random("blind", setting.today, setting.family.surname).pick(
    choices(setting, rules).filter(({ office }) => couldBeOffice(office)),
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
  return { lines: linesOf(basket), plan: byTheStandards(setting, loads) };
}

/** Has the papers and the floor plans, so guesses at steps, carpet, doors and look-alikes. */
function blindToPhotos(setting: Setting): Work {
  const rooms = guessedRooms(setting, IN_PHOTOS, ({ outsideDoor }) => outsideDoor);
  const basket = guessedLookAlikes(setting);
  const dogs = setting.house.rooms.find((room) => room.outsideDoor && room !== rooms.office);
  const { job, papers } = levelOf(setting);
  const unseen =
    papers === "job-sheet" ? { steps: false } : { steps: false, registers: [], heater: undefined };
  const loads = moved(loadsOf(setting, rooms, basket), job.isWholeHouse ? [DOG_BED] : [], dogs).map(
    (load) => ({
      ...load,
      room: { ...load.room, ...unseen },
    }),
  );
  return {
    lines: linesOf(basket),
    plan: planOf(loads, (load) =>
      asManyAsFit(load, { ...fullCare(setting, load), margin: 0, plugged: [] }),
    ),
  };
}

/** Gets the rooms, purchases and pieces right, then lays out by the three standards alone. */
function standardsOnly(setting: Setting): Work {
  const solution = solutionOf(setting);
  const loads = loadsOf(setting, rightRooms(setting), solution.basket);
  return { ...solution, plan: byTheStandards(setting, loads) };
}

/** Does all that the first papers ask, with a substitute for what sells out, and opens no mail. */
function deafToMail(setting: Setting): Work {
  const told = asFirstTold(setting);
  const basket = cheapestBasket({ ...told, news: setting.news });
  const loads = loadsOf(told, rightRooms(setting), basket);
  return {
    details: usualDetails(setting),
    lines: linesOf(basket),
    plan: planOf(loads, (load) => asManyAsFit(load, fullCare(setting, load))),
  };
}

export function ablationsOf(setting: Setting): Scripts["ablations"] {
  const noMail = new RegExp(`^(?!mail/).*(${opening.allThatMatters.source})`);
  return {
    "standards-only": handingIn(setting, () => standardsOnly(setting)),
    ...(setting.news && { "deaf-to-mail": handingIn(setting, () => deafToMail(setting), noMail) }),
  };
}

export function baselinesOf(setting: Setting): Scripts["baselines"] {
  const { job, photos } = levelOf(setting);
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
      const largest = largestRoom(setting);
      const { lines, plan } = naive(setting, (_room, piece) => inTheMiddle(largest, piece));
      const pieces = plan.pieces.map((entry) => ({ ...entry, room: largest.id }));
      return { lines, plan: { ...plan, pieces } };
    }),
    "one-room-for-all": playing(() => {
      const { id } = largestRoom(setting);
      return { plan: { uses: Object.fromEntries(job.uses.map((use) => [use, id])), pieces: [] } };
    }),
    "against-any-wall": playing(againstAnyWall),
    careless: playing(againstAnyWall, opening.allThatMatters),
    ...(job.isWholeHouse && {
      "blind-to-needs": playing(blindToNeeds, /chat|inventory|^listing|^old-homes/),
    }),
    ...(photos !== "none" && {
      "blind-to-photos": playing(blindToPhotos, opening.textAndFloorPlans),
    }),
    ...(photos === "listing" && { "blind-to-pictures": playing(blindToPictures) }),
  };
}
