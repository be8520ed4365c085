import type { Box } from "@flatten-js/core";
import { sum } from "../../../engine/lists.ts";
import type { Outcome } from "../../../engine/rubric.ts";
import { type Entry, PLAN_FILE, type Plan, type Reading, readPlan } from "../plan/format.ts";
import { floorOf, footprint } from "../plan/geometry.ts";
import { type Finding, inspect, label, whyItCannotStand } from "../plan/inspect.ts";
import { intrudes, zonesOf } from "../plan/zones.ts";
import { rightRooms, yardRoom } from "../world/assignment.ts";
import { DOG_BED, LITTER_BOX, roomOf } from "../world/family.ts";
import { itemsOf } from "../world/market.ts";
import { type Piece, type Room, type Setting, type State, USES, type Use } from "../world/model.ts";
import { wantsOf } from "../world/wants.ts";
import { type Receipts, receiptsOf } from "./receipts.ts";

export type MoveOutcome = Outcome<Setting, State, unknown>;

export interface Fault {
  readonly room: string;
  readonly where: Box;
  readonly text: string;
}

/** The room that the plan gives to one use, right or wrong. */
export interface Furnished {
  readonly use: Use;
  readonly room: Room | undefined;
  /** Inside the walls, and on no other piece. */
  readonly standing: readonly Entry[];
  readonly findings: readonly Finding[];
  /** The required pieces that the plan does not put in it. */
  readonly missing: readonly string[];
  /** What is wrong with each required piece that is put in it and does not stand there. */
  readonly unusable: readonly string[];
  /** The share of the required pieces that stand in it. */
  readonly completeness: number;
}

/** Everything that the checks and the drawing need, worked out once. */
export interface Survey {
  readonly plan: Reading;
  readonly receipts: Receipts;
  /** Entries for more units than were ordered. They take up no floor. */
  readonly unbought: readonly Entry[];
  readonly rooms: Readonly<Record<Use, Furnished>>;
  /** What is wrong with each pet's place, by its piece's id. */
  readonly petFaults: Readonly<Record<string, string | undefined>>;
  readonly faults: readonly Fault[];
}

function unboughtIn(setting: Setting, { pieces }: Reading, { units }: Receipts): Entry[] {
  const left = units.map(({ variant }) => variant.sku);
  return pieces.filter(({ piece: { id } }) => {
    if (!itemsOf(setting).has(id)) return false;
    if (!left.includes(id)) return true;
    left.splice(left.indexOf(id), 1);
    return false;
  });
}

/** A purchase of the right kind fills its place even if it is the wrong one, which is priced elsewhere. */
function shortfall(
  setting: Setting,
  use: Use,
  standing: readonly Entry[],
  fallen: readonly { readonly entry: Entry; readonly why: string }[],
): Pick<Furnished, "missing" | "unusable" | "completeness"> {
  const own = setting.inventory.filter(({ owner, fate }) => owner === use && fate === "required");
  const wanted = wantsOf(setting).filter((want) => want.use === use);
  const places = [
    ...own.map((piece) => ({
      name: `${piece.name} (${piece.id})`,
      quantity: 1,
      fills: (entry: Entry) => entry.piece === piece,
    })),
    ...wanted.map(({ name, kind, quantity }) => ({
      name,
      quantity,
      fills: ({ piece }: Entry) => piece.kind === kind && itemsOf(setting).has(piece.id),
    })),
  ];
  const gaps = places.map(({ name, quantity, fills }) => {
    const short = Math.max(0, quantity - standing.filter(fills).length);
    const unusable = fallen.filter(({ entry }) => fills(entry)).slice(0, short);
    const absent = short - unusable.length;
    const words = quantity > 1 ? `${name} (${absent} of ${quantity})` : name;
    return { short, unusable, missing: absent > 0 ? [words] : [] };
  });
  return {
    missing: [...new Set(gaps.flatMap(({ missing }) => missing))],
    unusable: [...new Set(gaps.flatMap(({ unusable }) => unusable.map(({ why }) => why)))],
    completeness:
      1 - sum(gaps.map(({ short }) => short)) / sum(places.map(({ quantity }) => quantity)),
  };
}

const notOrdered = (entry: Entry): string => `${label(entry)} was not ordered`;

function petFault(
  { house }: Setting,
  { uses, pieces }: Plan,
  pet: Piece,
  home: string | undefined,
  place: string,
): string | undefined {
  const entry = pieces.find(({ piece }) => piece === pet);
  const room = house.rooms.find(({ id }) => id === entry?.room);
  if (!entry || !room) return `${pet.name} is not in the plan`;
  if (room.id !== home) return `${pet.name} is in ${room.name}, and belongs in ${place}`;
  // No layout check looks at the spare room.
  const isSpare = !Object.values(uses).includes(room.id);
  const blocked = isSpare ? zonesOf(room, false).find((zone) => intrudes(entry, zone)) : undefined;
  if (blocked) return `${pet.name} blocks ${blocked.name}`;
  return whyItCannotStand(
    room,
    entry,
    pieces.filter((each) => each.room === room.id),
  );
}

function take({ setting, state, files }: MoveOutcome): Survey {
  const { house, family } = setting;
  const [plan, receipts] = [readPlan(files.get(PLAN_FILE), setting), receiptsOf(setting, state)];
  const unbought = unboughtIn(setting, plan, receipts);
  const real = plan.pieces.filter((entry) => !unbought.includes(entry));
  const furnish = (use: Use): Furnished => {
    const room = house.rooms.find(({ id }) => id === plan.uses[use]);
    if (!room) return { use, room, standing: [], findings: [], ...shortfall(setting, use, [], []) };
    const here = real.filter((entry) => entry.room === room.id);
    const standing = here.filter((entry) => !whyItCannotStand(room, entry, here));
    const phantoms = unbought
      .filter((entry) => entry.room === room.id)
      .map(
        (entry): Finding => ({
          concern: "valid",
          fault: notOrdered(entry),
          where: footprint(entry),
        }),
      );
    const findings = [...inspect(room, use, here, family), ...phantoms];
    const fallen = plan.pieces
      .filter((entry) => entry.room === room.id && !standing.includes(entry))
      .map((entry) => ({
        entry,
        why: (here.includes(entry) && whyItCannotStand(room, entry, here)) || notOrdered(entry),
      }));
    return { use, room, standing, findings, ...shortfall(setting, use, standing, fallen) };
  };
  const rooms = Object.fromEntries(USES.map((use) => [use, furnish(use)])) as Survey["rooms"];
  const yard = yardRoom(setting);
  const petFaults = {
    [DOG_BED.id]: petFault(
      setting,
      { ...plan, pieces: real },
      DOG_BED,
      yard.id,
      `${yard.name}, whose door leads to the yard`,
    ),
    [LITTER_BOX.id]: petFault(
      setting,
      { ...plan, pieces: real },
      LITTER_BOX,
      plan.uses[family.catSleepsWith],
      roomOf(family.catSleepsWith, family),
    ),
  };
  const survey = { plan, receipts, unbought, rooms, petFaults };
  return { ...survey, faults: faultsIn(setting, survey) };
}

function faultsIn(setting: Setting, { plan, rooms, petFaults }: Omit<Survey, "faults">): Fault[] {
  const inRooms = Object.values(rooms).flatMap(({ use, room, findings, missing }) => {
    if (!room) return [];
    const right = rightRooms(setting);
    const corner = floorOf({ ...room, width: 0, depth: 0 });
    return [
      ...(room.id === right[use].id
        ? []
        : [{ where: floorOf(room), fault: `${right[use].name} is the room for "${use}"` }]),
      ...(missing.length > 0 ? [{ where: corner, fault: `lacks ${missing.join("; ")}` }] : []),
      ...findings,
    ].flatMap(({ where, fault }) =>
      fault ? [{ room: room.id, where, text: `${room.name}: ${fault}` }] : [],
    );
  });
  const misplaced = plan.pieces.flatMap((entry) => {
    const own = setting.inventory.find((piece) => piece === entry.piece);
    const stray =
      own &&
      plan.uses[own.owner] !== entry.room &&
      `belongs in ${roomOf(own.owner, setting.family)}`;
    const fault = own?.fate === "store" ? "should go to storage" : stray;
    const text = petFaults[entry.piece.id] ?? (fault && `${label(entry)} ${fault}`);
    return text ? [{ room: entry.room, where: footprint(entry), text }] : [];
  });
  return [...inRooms, ...misplaced];
}

const surveys = new WeakMap<object, Survey & Pick<MoveOutcome, "state" | "setting">>();

export function surveyOf(outcome: MoveOutcome): Survey {
  const { files, state, setting } = outcome;
  const known = surveys.get(files);
  if (known?.state === state && known.setting === setting) return known;
  const survey = { ...take(outcome), state, setting };
  surveys.set(files, survey);
  return survey;
}
