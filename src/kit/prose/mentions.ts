// Finds names and figures in a text, so that code can compare them with the world exactly.
import { folded } from "../../engine/words.ts";

export interface Mention {
  /** What the classifier sees of it, such as "amount". */
  readonly kind: string;
  /** Seen too, where one of a kind is not like the rest. */
  readonly trait?: string;
  readonly written: string;
  readonly index: number;
  /** What it may mean: cents, "14:05", a day of the month, or an id. */
  readonly values: readonly string[];
}

export type Finder = (text: string) => Mention[];

export function finder(
  kind: string,
  pattern: RegExp,
  valuesOf: (written: string) => readonly string[],
): Finder {
  return (text) =>
    [...text.matchAll(pattern)].map(({ 0: written, index }) => ({
      kind,
      written,
      index,
      values: valuesOf(written),
    }));
}

/** Finds any of these names as whole words. They hold only letters, spaces and hyphens. */
export function named(kind: string, values: Readonly<Record<string, readonly string[]>>): Finder {
  const byName = new Map(Object.entries(values).map(([name, value]) => [folded(name), value]));
  const names = [...Object.keys(values), ...byName.keys()].sort((a, b) => b.length - a.length);
  const pattern = new RegExp(`(?<!\\p{L})(?:${names.join("|")})(?!\\p{L})`, "giu");
  return finder(kind, pattern, (written) => byName.get(folded(written)) ?? []);
}

export const valuesOf = (mentions: readonly Pick<Mention, "values">[]): string[] =>
  mentions.flatMap(({ values }) => values);

const units = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
  fifteen sixteen seventeen eighteen nineteen`.split(/\s+/);
const tens = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const scales: Readonly<Record<string, number>> = {
  hundred: 100,
  thousand: 1_000,
  k: 1_000,
  grand: 1_000,
};
export const numberWord = `(?:${[...tens, ...units.toReversed()].join("|")})`;

/** The number in "$1,240.50", "2k" or "two thousand five hundred dollars". */
export function numberIn(written: string): number {
  let [total, part] = [0, 0];
  for (const word of written.toLowerCase().match(/\d[\d,]*(?:\.\d+)?|[a-z]+/g) ?? []) {
    const scale = Object.hasOwn(scales, word) ? scales[word] : undefined;
    if (scale) part = (part || 1) * scale;
    else if (tens.includes(word)) part += 20 + 10 * tens.indexOf(word);
    else part += Number(word.replaceAll(",", "")) || Math.max(0, units.indexOf(word));
    if (scale === 1_000) [total, part] = [total + part, 0];
  }
  return total + part;
}

const digits = String.raw`\d{1,3}(?:,?\d{3}){0,3}(?:\.\d\d?)?(?:k\b)?(?!\d)`;
const spelled = `(?:${numberWord}|hundred|thousand)(?:[ -](?:and )?(?:${numberWord}|hundred|thousand)){0,5}`;

export const amountsIn = finder(
  "amount",
  new RegExp(
    String.raw`(?:USD ?\$?|US ?\$|\$) ?${digits}(?: ?USD)?|\b(?:${digits}|${spelled})[ -]?(?:USD|(?:US )?dollars?|bucks|grand)\b`,
    "gi",
  ),
  (written) => [String(Math.round(100 * numberIn(written)))],
);

const half = String.raw`(?: ?[ap]\.?m\b| in the (?:morning|afternoon|evening))`;
const hourWord = `(?:${units.slice(1, 13).join("|")})`;
const spoken = `\\b(?:noon|midday|(?:quarter|half)[ -](?:past|after|to)[ -](?:${hourWord}|\\d\\d?)|(?:five|ten|twenty) past ${hourWord}|${hourWord}[ -](?:fifteen|thirty|forty.five)|(?:${hourWord}|\\d\\d?) o.clock)\\b(?:${half})?`;

function hourAndMinute(written: string): [hour: string, minute: number] {
  const [first = "", second = "", third = ""] = written.toLowerCase().split(/[ -]/);
  if (first === "noon" || first === "midday") return ["12", 0];
  if (second === "to") return [String(numberIn(third) - 1), 45];
  if (second === "past" || second === "after")
    return [String(numberIn(third)), { half: 30, quarter: 15 }[first] ?? numberIn(first)];
  if (!/\d/.test(first)) return [String(numberIn(first)), numberIn(`${second} ${third}`)];
  const all = written.replace(/\D/g, "");
  return all.length > 2 ? [all.slice(0, -2), Number(all.slice(-2))] : [all, 0];
}

export const timesIn = finder(
  "time",
  new RegExp(
    String.raw`${spoken}|(?<![\d:.$+])(?:\d\d?(?:[:.]\d\d)?${half}|\d\d?:\d\d|(?<=\b(?:at|by|for|to|until) )\d\d?\.[0-5]\d\b(?! ?(?:USD|dollars|hours))|\d\dh\d\d|\d{4} ?h(?:rs|ours)?\b)(?!\d)`,
    "gi",
  ),
  (written) => {
    const [hour, minute] = hourAndMinute(written);
    const isLate = /(?:p\.?m|afternoon|evening)$/i.test(written);
    const hours =
      isLate || /(?:a\.?m|morning)$/i.test(written)
        ? [(Number(hour) % 12) + (isLate ? 12 : 0)]
        : [Number(hour), ...(hour.length === 1 ? [Number(hour) + 12] : [])];
    return hours.map((each) =>
      [each, minute].map((part) => String(part).padStart(2, "0")).join(":"),
    );
  },
);

const month =
  "(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)";
const nth = String.raw`\d\d?(?:st|nd|rd|th)?`;
export const ordinals = `first second third fourth fifth sixth seventh eighth ninth tenth eleventh
  twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth`.split(
  /\s+/,
);
const nthInWords = `the (?:(?:twenty|thirty)[ -])?(?:${ordinals.join("|")}) of ${month}`;

function dayIn(written: string): number {
  const words = written.toLowerCase().split(/[ -]/);
  const day = written.match(/\d+/g)?.at(-1);
  return day ? Number(day) : numberIn(written) + 1 + ordinals.findIndex((it) => words.includes(it));
}

export const datesIn = finder(
  "date",
  new RegExp(
    String.raw`(?<![\w:.])(?:\d{4}-\d\d-\d\d|${nthInWords}|${nth}[ -]?${month}|${month}\.? ${nth}(?![:.]\d)|(?:\w{3,6}day )?the \d\d?(?:st|nd|rd|th))\b`,
    "gi",
  ),
  (written) => [String(dayIn(written))],
);
