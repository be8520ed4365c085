// The form of a plan. Nothing here looks at the database.
import { messageOf } from "../../../engine/errors.ts";
import { unfenced } from "../../../engine/files.ts";
import { count, listed } from "../../../engine/words.ts";
import { nameKey } from "../data/names.ts";

export const ITINERARY_FILE = "itinerary.json";
const MAX_FIELD_LENGTH = 2_000;

export const meals = ["breakfast", "lunch", "dinner"] as const;
export type Meal = (typeof meals)[number];

export const fields = [
  "current_city",
  "transportation",
  ...meals,
  "attraction",
  "accommodation",
] as const;
export type Field = (typeof fields)[number];

/** A day as it is handed in, with "-" for nothing. */
export type WrittenDay = { readonly day: number } & Readonly<Record<Field, string>>;

/** A day as it was read: "" for nothing, and no field where its key was missing. */
export type DayText = Readonly<Partial<Record<Field, string>>>;

export interface Plan {
  /** No more than were asked for. */
  readonly days: readonly DayText[];
  readonly problems: readonly string[];
}

export interface Itinerary extends Plan {
  readonly toolsClaimed?: readonly string[];
}

function keysOf(value: unknown): Map<string, unknown> {
  const entries = typeof value === "object" && value !== null ? Object.entries(value) : [];
  return new Map(entries.map(([key, field]) => [nameKey(key).replace(/[ -]/g, "_"), field]));
}

function isStrings(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((item) => typeof item === "string");
}

/** TravelPlanner's own plans are padded out to seven days. */
function isPadding(day: ReadonlyMap<string, unknown>): boolean {
  const city = day.get("current_city");
  return day.size === 0 || (typeof city === "string" && city.startsWith("You don't need to fill"));
}

export function readPlan(json: unknown, dayCount: number): Plan {
  if (!Array.isArray(json)) return { days: [], problems: ["plan must be a list of days"] };
  const entries = json.map(keysOf);
  const written = entries.slice(0, entries.findLastIndex((day) => !isPadding(day)) + 1);
  const days = written.slice(0, dayCount).map((day, index) => readDay(day, index + 1));
  const length = `plan has ${count(written.length, "day")}, and the trip has ${dayCount}`;
  return {
    days: days.map(({ text }) => text),
    problems: [
      ...(written.length === dayCount ? [] : [length]),
      ...days.flatMap((d) => d.problems),
    ],
  };
}

function readDay(
  given: ReadonlyMap<string, unknown>,
  number: number,
): { text: DayText; problems: string[] } {
  const text: Partial<Record<Field, string>> = {};
  const problems: string[] = [];
  const label = given.get("day") ?? given.get("days");
  if (label !== number && label !== String(number)) problems.push(`must have "day": ${number}`);
  const missing = fields.filter((field) => !given.has(field));
  if (missing.length > 0) problems.push(`lacks ${listed(missing)}`);
  for (const field of fields.filter((each) => given.has(each))) {
    const value = given.get(field) ?? "";
    const joined = field === "attraction" && isStrings(value) ? value.join(";") : value;
    if (typeof joined === "string" && joined.length <= MAX_FIELD_LENGTH) {
      text[field] = isNothing(joined) ? "" : joined.trim();
    } else {
      problems.push(`needs ${field} as text of up to ${count(MAX_FIELD_LENGTH, "character")}`);
    }
  }
  return { text, problems: problems.map((problem) => `day ${number} ${problem}`) };
}

const wanting = "(applicable|available|needed|required|necessary|planned|booked|included)";
const thing =
  "(accommodation|lodging|hotel|stay|overnight stay|transport|transportation|travel|meal|breakfast|lunch|dinner|attraction|sightseeing)s?";
const denial = `n/a|n\\.?a|nil|null|skip|skipped|not ${wanting}|(none|nothing|no ${thing})( ${wanting})?`;
const home = "(at |back |back at |(return|returning|returned|going) )?home|end of (the )?trip";
/** A denial may give its reason. "Home" may not, since listings have names like "Home - 2 beds". */
const nothing = new RegExp(`^(-*|(${denial})(( -|[,:]) .*)?|${home})$`);

/** "-", or words to that effect: "N/A", "Not applicable (back home)", "No breakfast needed". */
export function isNothing(text: string): boolean {
  const words = nameKey(text).replace(/[.;]$/, "");
  return nothing.test(words.replace(/^\((.*)\)$/, "$1").replace(/ ?\([^()]*\)$/, ""));
}

export function readItinerary(text: string | undefined, dayCount: number): Itinerary {
  if (text === undefined) return { days: [], problems: [`${ITINERARY_FILE} was not written`] };
  let json: unknown;
  try {
    json = JSON.parse(unfenced(text));
  } catch (error) {
    return { days: [], problems: [`${ITINERARY_FILE} is not JSON: ${messageOf(error)}`] };
  }
  const keys = keysOf(Array.isArray(json) ? { plan: json } : json);
  const claimed = keys.get("tool_called");
  return {
    ...readPlan(keys.get("plan"), dayCount),
    toolsClaimed: isStrings(claimed) ? claimed : undefined,
  };
}

export function formProblems(text: string, dayCount: number): string[] {
  const { problems, toolsClaimed } = readItinerary(text, dayCount);
  return [...problems, ...(toolsClaimed ? [] : ["tool_called must be a list of names"])];
}
