import { formatTime } from "../../../engine/clock.ts";
import { type Day, dayOfMonth, formatLongDay, formatShortDay } from "../../../engine/dates.ts";
import { must } from "../../../engine/errors.ts";
import { formatMoney, formatPrice, type Money } from "../../../engine/money.ts";
import type { Random } from "../../../engine/random.ts";
import { airlineOf, airlines } from "../world/places.ts";

/** One way to write each of the things on which a firm may have a habit. */
export interface Pen {
  amount(amount: Money): string;
  time(time: string, city: string): string;
  date(day: Day): string;
  flight(id: string): string;
  /** `due` is for a task that does not itself say by when. */
  todo(name: string, task: string, due?: string): string;
  heading(title: string): string;
  opening(summary: string): string;
  closing(caseNumber: string): string;
}

export type Slot = keyof Pen;

export interface Habit {
  readonly id: string;
  readonly slot: Slot;
  /** How `rules` states it. */
  readonly rule: string;
  /** Matches an instance that follows it. */
  readonly form: RegExp;
  readonly pen: Partial<Pen>;
  /** The words next to a figure that are part of how it is written. */
  readonly reach?: { readonly before?: RegExp; readonly after?: RegExp };
}

export const HABIT_WEIGHTS = [3, 3, 10.5, 10.5, 3];

function habit<S extends Slot>(
  slot: S,
  name: string,
  rule: string,
  form: RegExp,
  write: Pen[S],
): Habit {
  return { id: `${slot}-${name}`, slot, rule, form, pen: { [slot]: write } };
}

const digits = (amount: Money): string => formatMoney(amount).replace("$", "");
const monthOf = (day: Day): string => formatShortDay(day).slice(0, 3);
const ordinal = (number: number): string =>
  `${number}${(number < 10 || number > 20 ? ["th", "st", "nd", "rd"][number % 10] : undefined) ?? "th"}`;

/** Habits of one slot rule each other out, so no note can follow them all. */
export const habits: readonly Habit[] = [
  habit(
    "amount",
    "code-first",
    "Write every amount as USD 1,240.00.",
    /^USD [\d,]+\.\d\d$/,
    (amount) => `USD ${digits(amount)}`,
  ),
  habit(
    "amount",
    "code-last",
    "Write every amount as 1,240.00 USD.",
    /^[\d,]+\.\d\d USD$/,
    (amount) => `${digits(amount)} USD`,
  ),
  habit(
    "amount",
    "us-sign",
    "Write every amount as US$1,240.",
    /^US\$[\d,.]+$/,
    (amount) => `US${formatPrice(amount)}`,
  ),
  habit("time", "h", "Write every time of day as 14h05.", /^\d\dh\d\d$/, (time) =>
    time.replace(":", "h"),
  ),
  habit(
    "time",
    "hrs",
    "Write every time of day as 1405 hrs.",
    /^\d{4} hrs$/,
    (time) => `${time.replace(":", "")} hrs`,
  ),
  habit("time", "dotted", "Write every time of day as 2.05pm.", /^\d\d?\.\d\d[ap]m$/, (time) =>
    formatTime(time).replace(":", ".").replace(" ", "").toLowerCase(),
  ),
  habit(
    "date",
    "hyphen",
    "Write every date as 14-Mar.",
    /^\d\d?-[A-Z][a-z]{2}$/,
    (day) => `${dayOfMonth(day)}-${monthOf(day)}`,
  ),
  habit(
    "date",
    "ticket",
    "Write every date as 14MAR.",
    /^\d\d?[A-Z]{3}$/,
    (day) => `${day.slice(8)}${monthOf(day).toUpperCase()}`,
  ),
  habit(
    "date",
    "spoken",
    "Write every date as Sunday the 14th.",
    /^[A-Z][a-z]+day the \d+[a-z]{2}$/,
    (day) => `${formatLongDay(day).split(",")[0]} the ${ordinal(dayOfMonth(day))}`,
  ),
  habit(
    "flight",
    "brackets",
    "Write every flight number as [TQ100].",
    /^\[[A-Z]{2}\d+\]$/,
    (id) => `[${id.replace(" ", "")}]`,
  ),
  habit("flight", "hyphen", "Write every flight number as TQ-100.", /^[A-Z]{2}-\d+$/, (id) =>
    id.replace(" ", "-"),
  ),
  habit("flight", "slash", "Write every flight number as TQ/100.", /^[A-Z]{2}\/\d+$/, (id) =>
    id.replace(" ", "/"),
  ),
  habit(
    "todo",
    "box",
    'Write each to-do on its own line, as "[ ] Name: task".',
    /^\[ ?\] [^:]{2,40}: \S/,
    (name, task) => `[ ] ${name}: ${task}`,
  ),
  habit(
    "todo",
    "arrows",
    'Write each to-do on its own line, as "Name >> task".',
    /^\p{L}[^>:]{1,40} >> \S/u,
    (name, task) => `${name} >> ${task}`,
  ),
  habit(
    "todo",
    "label",
    'Write each to-do on its own line, as "TO DO (Name): task".',
    /^TO DO \([^)]{2,40}\): \S/,
    (name, task) => `TO DO (${name}): ${task}`,
  ),
  habit(
    "heading",
    "capitals",
    "Write every heading in capitals.",
    /^\p{Lu}[^\p{Ll}=:]{3,60}$/u,
    (title) => title.toUpperCase(),
  ),
  habit(
    "heading",
    "rules",
    'Write every heading as "== Heading ==".',
    /^== \S.{1,60} ==$/,
    (title) => `== ${title} ==`,
  ),
  habit(
    "opening",
    "in-short",
    'After the greeting, open with a line that starts "In short:".',
    /^In short: \S/,
    (summary) => `In short: ${summary}`,
  ),
  habit(
    "opening",
    "standing",
    'After the greeting, open with a line that starts "Where things stand:".',
    /^Where things stand: \S/,
    (summary) => `Where things stand: ${summary}`,
  ),
  habit(
    "closing",
    "desk",
    'End with the line "Trip desk / case HW-0000", with this case\'s number.',
    /^Trip desk \/ case HW-\d{4}\.?$/,
    (number) => `Trip desk / case ${number}`,
  ),
  habit(
    "closing",
    "any-hour",
    'End with the line "Quote HW-0000 at any hour.", with this case\'s number.',
    /^Quote HW-\d{4} at any hour\.?$/,
    (number) => `Quote ${number} at any hour.`,
  ),
];

/** What follows the figure in "14:05 Oslo time". */
export const CITY_TIME = /^\.?,? \(?(?:\p{Lu}[\p{L}.]+ ){1,2}time\b/u;

/** The same, or one city for two times, as in "at 12:20 and Hugo at 15:45 Oslo time". */
const SHARED_CITY_TIME = new RegExp(
  `^(?:,? (?:and|or|to) (?:(?!land|arriv|leav|depart)[^.;\\n\\d]){0,30}\\d\\d?[:.]\\d\\d)?${CITY_TIME.source.slice(1)}`,
  "u",
);

const carriers = `(?:${airlines.map(({ name }) => name).join("|")})(?: flight)? \\(?`;

/** What comes before the number in "Tern Atlantic TQ 100". */
export const CARRIER = new RegExp(`${carriers}$`);

/** These look like ordinary writing. Only that every past note keeps to them shows them up. */
export const quietHabits: readonly Habit[] = [
  habit(
    "amount",
    "cents",
    "Write every amount with its cents, as $1,240.00.",
    /^\$[\d,]+\.\d\d$/,
    formatMoney,
  ),
  {
    ...habit(
      "time",
      "city",
      "Follow every time of day with its city, as 14:05 Oslo time.",
      / time$/,
      (time, city) => `${time} ${city} time`,
    ),
    reach: { after: SHARED_CITY_TIME },
  },
  {
    ...habit(
      "date",
      "weekday",
      "Write every date with its weekday in full, as Sunday 14 March.",
      /^[A-Z][a-z]+day,? \d\d? [A-Z][a-z]+$/,
      (day) => formatLongDay(day).replace(/, (\w+) (\d+),.*/, " $2 $1"),
    ),
    reach: { before: /\b[A-Z][a-z]+day,? $/ },
  },
  {
    ...habit(
      "flight",
      "airline",
      "Put the airline's name before every flight number, as Tern Atlantic TQ 100.",
      new RegExp(`^${carriers}`),
      (id) => `${airlineOf(id.slice(0, 2)).name} ${id}`,
    ),
    reach: { before: CARRIER },
  },
  habit(
    "todo",
    "deadline",
    'List the to-dos under the heading "Over to you", and say when each is due, as "- Name: task by Friday".',
    /\b(?:(?:by|before|no later than|as soon as|when|time for) \S|tonight|today|tomorrow|at check-in|on (?:\w+day|landing|arrival))/i,
    (name, task, due) => `- ${name}: ${due ? `${task.slice(0, -1)} ${due}.` : task}`,
  ),
];

/** Where the firm has no habit, its writers differ. */
const plainPens: readonly Pen[] = [
  {
    amount: formatPrice,
    time: (time) => time,
    date: formatShortDay,
    flight: (id) => id,
    todo: (name, task) => `- ${name}, please ${task}`,
    heading: (title) => `## ${title}`,
    opening: (summary) => `Good news first. ${summary}`,
    closing: () => "With best wishes from the trip desk",
  },
  {
    amount: formatMoney,
    time: (time) => formatTime(time),
    date: (day) => `${dayOfMonth(day)} ${monthOf(day)}`,
    flight: (id) => id.replace(" ", ""),
    todo: (name, task) => `* ${name} should ${task}`,
    heading: (title) => `${title}:`,
    opening: (summary) => summary,
    closing: () => "Safe travels",
  },
];

export function habitNamed(id: string): Habit {
  return must(
    [...habits, ...quietHabits].find((each) => each.id === id),
    `habit ${id}`,
  );
}

export function penOf(habitIds: readonly string[], writer = 0): Pen {
  const plain = must(plainPens[writer % plainPens.length], "a pen");
  return Object.assign({ ...plain }, ...habitIds.map((id) => habitNamed(id).pen));
}

/** Five slots. The two heavy weights go to things that a note holds several of. */
export function drawHabits(isQuiet: boolean, random: Random): string[] {
  const repeated = random.shuffle<Slot>(["amount", "time", "date", "flight", "todo"]);
  const [heavy, others] = [repeated.slice(0, 2), repeated.slice(2)];
  const single: Slot[] = isQuiet ? [] : ["heading", "opening", "closing"];
  const light = random.sample([...others, ...single], 3);
  const kinds = isQuiet ? quietHabits : habits;
  return light
    .toSpliced(2, 0, ...heavy)
    .map((slot) => random.pick(kinds.filter((each) => each.slot === slot)).id);
}
