import { z } from "zod";
import { messageOf, unknownName } from "../../../engine/errors.ts";
import { unfenced } from "../../../engine/files.ts";
import { groupBy } from "../../../engine/lists.ts";
import { listed } from "../../../engine/words.ts";
import { SIDES } from "../../../kit/scenes/room.ts";
import { levelOf } from "../levels.ts";
import { offeredRooms } from "../world/assignment.ts";
import { petsPieces } from "../world/family.ts";
import { asPiece, itemsOf } from "../world/market.ts";
import type { Piece, Setting, Use } from "../world/model.ts";
import type { Placed } from "./geometry.ts";

export const PLAN_FILE = "plan.json";
export const MOST_PIECES = 200;
const FARTHEST = 10_000;

export interface Entry extends Placed {
  readonly room: string;
}

export interface Plan {
  /** The id of the room given to each use. */
  readonly uses: Readonly<Partial<Record<Use, string>>>;
  readonly pieces: readonly Entry[];
}

/** All of a plan that could be read, and what is wrong with the rest. */
export interface Reading extends Plan {
  readonly problems: readonly string[];
}

export function writePlan({ uses, pieces }: Plan): string {
  return JSON.stringify({
    rooms: Object.fromEntries(Object.entries(uses).map(([use, room]) => [room, use])),
    pieces: pieces.map(({ piece: { id }, room, x, y, facing }) => ({ id, room, x, y, facing })),
  });
}

/** "Bedroom 2" and "bedroom_2" are both "bedroom-2". */
const slug = (text: string): string =>
  text
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, "-");

const fields = z
  .record(z.string(), z.unknown())
  .transform((record) =>
    Object.fromEntries(Object.entries(record).map(([key, value]) => [slug(key), value])),
  );

const inches = z.preprocess(
  (value) =>
    typeof value === "string" && /^\s*-?\d+(\.\d+)?\s*$/.test(value) ? Number(value) : value,
  z.number("expected a number of inches").min(-FARTHEST).max(FARTHEST),
);

const facing = z.preprocess(
  (value) =>
    SIDES.find((side) => typeof value === "string" && [side, side[0]].includes(slug(value))),
  z.enum(SIDES, `expected ${listed(SIDES, "or")}`),
);

const planSchema = fields.pipe(
  z.object({
    rooms: z.record(z.string(), z.unknown(), "expected an object of uses by room"),
    pieces: z
      .array(z.unknown(), "expected a list")
      .max(MOST_PIECES, `the limit is ${MOST_PIECES} entries`),
  }),
);
const entrySchema = fields.pipe(
  z.object({ id: z.string(), room: z.string(), x: inches, y: inches, facing }),
);

function issuesOf({ issues }: z.ZodError): string {
  return issues.map(({ path, message }) => [...path, message].join(": ")).join("; ");
}

function readUses(
  rooms: Record<string, unknown>,
  setting: Setting,
  problems: string[],
): Plan["uses"] {
  const ids = offeredRooms(setting).map(({ id }) => id);
  const { uses: wanted } = levelOf(setting).job;
  const claims: [Use, string][] = [];
  for (const [name, given] of Object.entries(rooms)) {
    const typed = given === null ? "spare" : typeof given === "string" ? slug(given) : "";
    const use = wanted.find((each) => each === typed);
    if (!ids.includes(slug(name))) problems.push(`rooms: ${unknownName("room", name, ids)}`);
    else if (use) claims.push([use, slug(name)]);
    else if (typed !== "spare")
      problems.push(
        `rooms: the use of ${slug(name)} must be ${listed([...wanted, "spare"], "or")}`,
      );
  }
  // A use with two rooms, or a room with two uses, gets neither: hedging must not pay.
  const [byUse, byRoom] = [groupBy(claims, ([use]) => use), groupBy(claims, ([, room]) => room)];
  const isSole = ([use, room]: [Use, string]) =>
    byUse.get(use)?.length === 1 && byRoom.get(room)?.length === 1;
  const uses: Plan["uses"] = Object.fromEntries(claims.filter(isSole));
  const unsettled = wanted.filter((use) => !uses[use]);
  if (unsettled.length > 0)
    problems.push(`rooms: give exactly one room of its own to ${listed(unsettled)}`);
  return uses;
}

function readPieces(entries: readonly unknown[], setting: Setting, problems: string[]): Entry[] {
  const ids = offeredRooms(setting).map(({ id }) => id);
  const owned: readonly Piece[] = [...setting.inventory, ...petsPieces(setting)];
  const pieces: Entry[] = [];
  for (const [index, given] of entries.entries()) {
    const complain = (problem: string) => problems.push(`piece ${index + 1}: ${problem}`);
    const { data, error } = entrySchema.safeParse(given);
    if (!data) {
      complain(issuesOf(error));
      continue;
    }
    const [id, room] = [slug(data.id).toUpperCase(), slug(data.room)];
    const item = itemsOf(setting).get(id);
    const piece = item ? asPiece(item) : owned.find((each) => each.id === id);
    if (!piece)
      complain(
        `${JSON.stringify(data.id.slice(0, 40))} is no inventory number, pet's piece or variant's SKU`,
      );
    else if (!ids.includes(room)) complain(unknownName("room", data.room, ids));
    else if (!item && pieces.some((each) => each.piece === piece))
      complain(`${id} is placed twice`);
    else pieces.push({ piece, room, x: data.x, y: data.y, facing: data.facing });
  }
  return pieces;
}

export function readPlan(text: string | undefined, setting: Setting): Reading {
  const unread = (problem: string): Reading => ({ uses: {}, pieces: [], problems: [problem] });
  if (text === undefined) return unread(`${PLAN_FILE} was not written`);
  let json: unknown;
  try {
    json = JSON.parse(unfenced(text));
  } catch (error) {
    return unread(`${PLAN_FILE} is not JSON: ${messageOf(error)}`);
  }
  const { data, error } = planSchema.safeParse(json);
  if (!data)
    return unread(`${PLAN_FILE} must be an object with rooms and pieces (${issuesOf(error)})`);
  const problems: string[] = [];
  const uses = readUses(data.rooms, setting, problems);
  return { uses, pieces: readPieces(data.pieces, setting, problems), problems };
}
