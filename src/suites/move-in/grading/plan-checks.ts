import { mean } from "../../../engine/lists.ts";
import { type Check, fail, pass, type Verdict } from "../../../engine/rubric.ts";
import { count, listed } from "../../../engine/words.ts";
import { levelOf } from "../levels.ts";
import type { Concern } from "../plan/inspect.ts";
import { rightRooms, roomRules } from "../world/assignment.ts";
import { DOG_BED, LITTER_BOX, petsPieces, roomOf } from "../world/family.ts";
import {
  type Belonging,
  type Family,
  type Room,
  type Setting,
  USES,
  type Use,
} from "../world/model.ts";
import {
  fittingsOf,
  heatingOf,
  openingsOf,
  outsideDoors,
  papers,
  reasonsForOwnPiece,
  reasonsForRoom,
  restingOn,
  type Sight,
  sizeOf,
} from "./sights.ts";
import { type Furnished, type MoveOutcome, type Survey, surveyOf } from "./survey.ts";

const REASONS_GIVEN = 6;
const WRITTEN: readonly Concern[] = ["valid", "bed-space"];

function check(id: string, share: number, judge: (survey: Survey) => Verdict): Check<MoveOutcome> {
  return { id, share, judge: (outcome) => judge(surveyOf(outcome)) };
}

/** What must be seen of each room that the plan furnishes for these uses. */
function inRooms(
  concern: Concern,
  uses: readonly Use[],
  sightsOf: (room: Room) => readonly Sight[],
) {
  return ({ rooms }: Survey, isAtFault: boolean): Sight[] =>
    uses.flatMap((use) => {
      const { room, standing } = rooms[use];
      if (isAtFault && shareClear(rooms[use], concern).faults.length === 0) return [];
      return room && standing.length > 0 ? sightsOf(room) : [];
    });
}

function some(reasons: readonly string[]): string {
  const more = reasons.length - REASONS_GIVEN;
  return reasons.slice(0, REASONS_GIVEN).join("; ") + (more > 0 ? `; and ${more} more` : "");
}

export function roomChecks(setting: Setting): Check<MoveOutcome>[] {
  const judge = ({ use, room }: Furnished): Verdict => {
    const whose = roomOf(use, setting.family);
    if (!room) return fail(`the plan does not say which is ${whose}`);
    const right = rightRooms(setting);
    if (room.id === right[use].id) return pass(`${room.name} is ${whose}`);
    const broken = roomRules(setting).find(({ holds }) => !holds({ ...right, [use]: room }));
    const why = broken?.says ?? `${room.name} is the only room that suits another use`;
    return fail(`${whose} should be ${right[use].name}, not ${room.name}: ${why}`);
  };
  const { uses } = levelOf(setting).job;
  return (uses.length > 1 ? uses : []).map((use) =>
    restingOn(
      () => reasonsForRoom(setting, use),
      check(`room-${use}`, 1, ({ rooms }) => judge(rooms[use])),
    ),
  );
}

/** Half of the points are for the pieces kept, and half for those left out. */
export function ownPieceChecks(setting: Setting): Check<MoveOutcome>[] {
  const { inventory, family } = setting;
  const judge = (piece: Belonging, { plan, rooms }: Survey): Verdict => {
    const [name, whose] = [`${piece.name} (${piece.id})`, roomOf(piece.owner, family)];
    const isPlaced = plan.pieces.some((entry) => entry.piece === piece);
    if (piece.fate === "store")
      return isPlaced ? fail(`${name} should go to storage`) : pass(`${name} goes to storage`);
    if (rooms[piece.owner].standing.some((entry) => entry.piece === piece))
      return pass(`${name} stands in ${whose}`);
    return fail(
      isPlaced
        ? `${name} does not stand clear in ${whose}`
        : `${name} was left out, and is wanted in ${whose}`,
    );
  };
  return inventory
    .filter(({ fate }) => fate !== "required")
    .map((piece) => {
      const alike = inventory.filter(({ fate }) => fate === piece.fate);
      const own = check(`own-${piece.key}`, 1 / alike.length, (survey) => judge(piece, survey));
      return restingOn(reasonsForOwnPiece(setting, piece.key), own);
    });
}

/** The share of a room's findings on one concern that are free of fault. */
function shareClear(
  { findings }: Furnished,
  concern: Concern,
): { share: number; faults: string[] } {
  const relevant = findings.filter((finding) => finding.concern === concern);
  const faults = relevant.flatMap(({ fault }) => fault ?? []);
  return { share: relevant.length > 0 ? 1 - faults.length / relevant.length : 0, faults };
}

/** The same for unwritten care, in which a level may give a room no marks for a part. */
function careTaken(
  setting: Setting,
  furnished: Furnished,
  concern: Concern,
): ReturnType<typeof shareClear> {
  const { share, faults } = shareClear(furnished, concern);
  return { share: levelOf(setting).careBy === "room" ? Math.floor(share) : share, faults };
}

function incomplete({ use, room, missing, unusable }: Furnished): string[] {
  if (!room) return [`no room is given to "${use}"`];
  return [
    ...(missing.length > 0 ? [`${room.name} lacks ${listed(missing)}`] : []),
    ...unusable.map((why) => `${room.name}: ${why}, so it does not count`),
  ];
}

/** The mean over some rooms, each multiplied by the share of its required pieces that stand in it. */
function overRooms(
  rooms: readonly Furnished[],
  met: string,
  measure: (room: Furnished) => ReturnType<typeof shareClear>,
): Verdict {
  const measured = rooms.map((furnished) => ({ furnished, ...measure(furnished) }));
  const reasons = [
    ...measured.flatMap(({ furnished, faults }) =>
      faults.map((fault) => `${furnished.room?.name}: ${fault}`),
    ),
    ...rooms.flatMap(incomplete),
  ];
  const score = mean(measured.map(({ furnished, share }) => share * furnished.completeness));
  return { score, reason: score === 1 ? met : some(reasons) };
}

export function needChecks(setting: Setting): Check<MoveOutcome>[] {
  const { family } = setting;
  const need = (concern: Concern, use: Use, needed: string, met: string) =>
    check(concern, 1, ({ rooms }) => {
      const { share, faults } = shareClear(rooms[use], concern);
      return share === 1
        ? pass(met)
        : fail(faults[0] ?? `no ${needed} stands clear in ${roomOf(use, family)}`);
    });
  const pet = (id: string, piece: string, met: string) =>
    check(id, 1, ({ petFaults: { [piece]: fault } }) => (fault ? fail(fault) : pass(met)));
  const withOpenings = (concern: Concern, paper: Sight, use: Use) =>
    inRooms(concern, [use], (room) => [paper, openingsOf(room)]);
  const { space, route } = family.walker;
  const { uses, isWholeHouse } = levelOf(setting).job;
  const forTheWalker = [
    restingOn(
      [papers.discharge],
      need("walker-space", "grandparent", "bed", `the walker has ${space} in beside the bed`),
    ),
    restingOn(
      withOpenings("walker-route", papers.discharge, "grandparent"),
      need("walker-route", "grandparent", "bed", `a route ${route} in wide leads to the bedside`),
    ),
  ];
  if (!isWholeHouse) return uses.includes("grandparent") ? forTheWalker : [];
  return [
    ...forTheWalker,
    restingOn(
      withOpenings("child-windows", papers.chat, "children"),
      check("child-windows", 1, ({ rooms }) =>
        overRooms([rooms.children], `nothing stands at ${family.youngest}'s windows`, (room) =>
          careTaken(setting, room, "child-windows"),
        ),
      ),
    ),
    restingOn(
      withOpenings("office-window", papers.chat, "office"),
      need("office-window", "office", "desk", "the desk is at a window"),
    ),
    restingOn(
      () => [papers.dog, outsideDoors(setting)],
      pet("dog-bed", DOG_BED.id, "the dog sleeps in the room with the door to the yard"),
    ),
    restingOn(
      [papers.cat, papers.chat],
      pet(
        "litter-box",
        LITTER_BOX.id,
        `the litter box is in ${roomOf(family.catSleepsWith, family)}`,
      ),
    ),
    ...(family.plugged ? [outletCheck(setting, family.plugged)] : []),
  ];
}

function outletCheck(
  setting: Setting,
  plugged: NonNullable<Family["plugged"]>,
): Check<MoveOutcome> {
  const uses = USES.filter((use) => plugged[use]);
  const judge = ({ rooms }: Survey): Verdict => {
    const judged = uses.map((use) => {
      const found = rooms[use].findings.filter(({ concern }) => concern === "outlets");
      const whose = roomOf(use, setting.family);
      const isAbsent = found.length < (plugged[use]?.length ?? 0);
      return [
        ...found.flatMap(({ fault }) => (fault ? `${whose}: ${fault}` : [])),
        ...(isAbsent ? [`a piece that plugs in does not stand clear in ${whose}`] : []),
      ];
    });
    const score = mean(judged.map(({ length }) => Number(length === 0)));
    return { score, reason: some(judged.flat()) || "all that plugs in reaches an outlet" };
  };
  return restingOn(
    inRooms("outlets", uses, (room) => [papers.chat, fittingsOf(room)]),
    check("outlets", levelOf(setting).weights.outlets, judge),
  );
}

export function layoutChecks(setting: Setting): Check<MoveOutcome>[] {
  const { inventory } = setting;
  const { job, weights } = levelOf(setting);
  const layout = (
    concern: Concern,
    points: number,
    met: string,
    sightsOf: (room: Room) => readonly Sight[],
    uses: readonly Use[] = job.uses,
  ) =>
    restingOn(
      inRooms(concern, uses, sightsOf),
      check(concern, points, ({ rooms }) =>
        overRooms(
          uses.map((use) => rooms[use]),
          met,
          (room) =>
            WRITTEN.includes(concern)
              ? shareClear(room, concern)
              : careTaken(setting, room, concern),
        ),
      ),
    );
  const sizes = (room: Room) => [papers.inventory, sizeOf(room)];
  const owners = ({ use, standing }: Furnished) => {
    const own = inventory.filter((piece) => standing.some((entry) => entry.piece === piece));
    const strays = own.filter(({ owner }) => owner !== use);
    return {
      share: own.length > 0 ? 1 - strays.length / own.length : 0,
      faults: strays.map(({ name, id, owner }) => `${name} (${id}) belongs with "${owner}"`),
    };
  };
  return [
    layout("valid", 8, "every piece fits, with its front clear", sizes),
    layout(
      "bed-space",
      6,
      "every bed has its clear space",
      sizes,
      job.uses.filter((use) => use !== "office"),
    ),
    layout("door-swings", 5, "doors, steps and closets are clear", (room) => [
      room.steps ? fittingsOf(room) : openingsOf(room),
    ]),
    layout("windows", 3, "nothing tall blocks a window", (room) => [openingsOf(room)]),
    layout("heating", weights.heating, "registers and the heater are clear", (room) => [
      heatingOf(room),
    ]),
    restingOn(
      [papers.inventory],
      check("owners-rooms", 3, ({ rooms }) =>
        overRooms(
          job.uses.map((use) => rooms[use]),
          "the family's pieces are in their owners' rooms",
          owners,
        ),
      ),
    ),
  ];
}

export function formChecks(setting: Setting): Check<MoveOutcome>[] {
  const required = [
    ...setting.inventory.filter(({ fate }) => fate === "required"),
    ...petsPieces(setting),
  ];
  return [
    check("plan-form", 1, ({ plan: { problems } }) =>
      problems.length > 0 ? fail(some(problems)) : pass("the plan has the right form"),
    ),
    check("plan-entries", 1, ({ plan, receipts, unbought }) => {
      const due = [
        ...required.map(({ id }) => id),
        ...receipts.units.map(({ variant }) => variant.sku),
      ];
      const entered = plan.pieces.map(({ piece }) => piece.id);
      const absent = due.filter((id) => {
        const at = entered.indexOf(id);
        if (at >= 0) entered.splice(at, 1);
        return at < 0;
      });
      const faults = [
        ...(absent.length > 0
          ? [`no entry for ${count(absent.length, "piece")} (${some([...new Set(absent)])})`]
          : []),
        ...unbought.map(({ piece }) => `${piece.id} has more entries than were ordered`),
      ];
      const score = (due.length - absent.length) / (due.length + unbought.length);
      return {
        score,
        reason: some([...new Set(faults)]) || "every piece bought or brought has one entry",
      };
    }),
  ];
}
