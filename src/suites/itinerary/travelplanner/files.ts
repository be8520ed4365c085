// Queries and submissions, in the forms that TravelPlanner and its dataset page give them.
import { z } from "zod";
import { daySchema } from "../../../engine/clock.ts";
import { describeIssues, messageOf, UsageError, unknownName } from "../../../engine/errors.ts";
import { folded } from "../../../engine/words.ts";
import { readCsv } from "../data/csv.ts";
import type { Database } from "../data/model.ts";
import { cityNamed, stateNamed, statesOf } from "../data/names.ts";
import { GARBLED, isGarbled, readText } from "../data/text-file.ts";
import { datesOf, houseRules, isToAState, type Request, roomWishes } from "../world/request.ts";

const MIN_DAYS = 2;
const MAX_DAYS = 14;
const MAX_CUISINES = 6;

/** The dataset holds lists and dictionaries as Python prints them. */
function pythonOr<Schema extends z.ZodType>(schema: Schema) {
  return z.preprocess((value) => {
    if (typeof value !== "string") return value;
    try {
      return JSON.parse(value.replaceAll("'", '"').replace(/\bNone\b/g, "null"));
    } catch {
      return value;
    }
  }, schema);
}

const words = z
  .string()
  .trim()
  .min(1)
  .refine((text) => !isGarbled(text), GARBLED);
const amount = z.union([z.number(), z.string().min(1).transform(Number)]);
const whole = (least: number, most: number) => amount.pipe(z.int().min(least).max(most));

/** One of some words, in any case or spacing. */
function wordIn<const Words extends readonly [string, ...string[]]>(choices: Words) {
  return z.string().transform(folded).pipe(z.enum(choices)).nullish();
}

const querySchema = z.object({
  org: words,
  dest: words,
  days: whole(MIN_DAYS, MAX_DAYS),
  visiting_city_number: whole(1, MAX_DAYS - 1),
  date: pythonOr(z.tuple([daySchema], daySchema)),
  people_number: whole(1, 1_000),
  local_constraint: pythonOr(
    z.strictObject({
      "house rule": wordIn(houseRules),
      cuisine: z.array(words).max(MAX_CUISINES).nullish(),
      "room type": wordIn(roomWishes),
      transportation: wordIn(["no flight", "no self-driving"]),
    }),
  ),
  budget: amount.pipe(z.number().positive().max(1e9)),
  query: words,
});

const bans = { "no flight": "flight", "no self-driving": "self-driving" } as const;

export function requestOf(json: unknown, where: string): Request {
  const parsed = querySchema.safeParse(json);
  if (!parsed.success) {
    const { query, local_constraint } = Object(json);
    const isWithheld = query !== undefined && local_constraint === undefined;
    const hint = isWithheld ? " TravelPlanner withholds this from its test split." : "";
    throw new UsageError(`${where}: ${describeIssues(parsed.error)}.${hint}`);
  }
  const { local_constraint: wishes, ...query } = parsed.data;
  return {
    text: query.query,
    origin: query.org,
    destination: query.dest,
    cityCount: query.visiting_city_number,
    start: query.date[0],
    days: query.days,
    people: query.people_number,
    budget: Math.round(query.budget * 100),
    houseRule: wishes["house rule"] ?? undefined,
    roomWish: wishes["room type"] ?? undefined,
    cuisines: [...new Set(wishes.cuisine)],
    banned: wishes.transportation ? bans[wishes.transportation] : undefined,
  };
}

export function queryOf(request: Request): z.input<typeof querySchema> {
  return {
    org: request.origin,
    dest: request.destination,
    days: request.days,
    visiting_city_number: request.cityCount,
    date: datesOf(request),
    people_number: request.people,
    local_constraint: {
      "house rule": request.houseRule ?? null,
      cuisine: request.cuisines.length > 0 ? request.cuisines : null,
      "room type": request.roomWish ?? null,
      transportation: request.banned ? `no ${request.banned}` : null,
    },
    budget: request.budget / 100,
    query: request.text,
  };
}

/**
 * The requests, with their places spelled as the database has them. A query about somewhere that
 * it lacks would fail every plan, with no word of why.
 */
export function locate(requests: readonly Request[], database: Database, path: string): Request[] {
  const known = { city: [...database.states.keys()], state: statesOf(database) };
  return requests.map((request, index) => {
    const spelled = (kind: keyof typeof known, name: string): string => {
      const found = kind === "city" ? cityNamed(database, name) : stateNamed(database, name);
      if (found) return found;
      throw new UsageError(`${path}, query ${index + 1}: ${unknownName(kind, name, known[kind])}`);
    };
    return {
      ...request,
      origin: spelled("city", request.origin),
      destination: spelled(isToAState(request) ? "state" : "city", request.destination),
    };
  });
}

export async function readQueries(path: string): Promise<Request[]> {
  const queries = /\.[ct]sv$/i.test(path) ? await readQueryRows(path) : await readObjects(path);
  if (queries.length === 0) throw new UsageError(`${path} holds no queries.`);
  return queries.map((query, index) => requestOf(query, `${path}, query ${index + 1}`));
}

async function readQueryRows(path: string): Promise<unknown[]> {
  const columns = querySchema.keyof().options;
  const rows: unknown[] = [];
  await readCsv(path, columns, (row) =>
    rows.push({
      ...Object.fromEntries(columns.map((column) => [column, row.text(column)])),
      budget: row.number("budget"),
    }),
  );
  return rows;
}

/** Each line's `plan`, whatever it holds: a malformed plan is graded, not refused. */
export async function readPlans(path: string): Promise<unknown[]> {
  const lines = await readObjects(path);
  if (lines.length === 0) throw new UsageError(`${path} holds no plans.`);
  return lines.map((line, index) => {
    if (typeof line === "object" && line !== null && "plan" in line) return line.plan;
    throw new UsageError(`${path}, entry ${index + 1}: it has no "plan". Use null for none.`);
  });
}

/** JSON Lines, or one JSON document. */
async function readObjects(path: string): Promise<unknown[]> {
  const text = await readText(path);
  try {
    return [JSON.parse(text)].flat();
  } catch {
    return text.split(/\r\n|\n|\r/).flatMap((line, index) => {
      try {
        return line.trim() === "" ? [] : [JSON.parse(line)];
      } catch (error) {
        throw new UsageError(`${path}, line ${index + 1}: not JSON. ${messageOf(error)}`);
      }
    });
  }
}
