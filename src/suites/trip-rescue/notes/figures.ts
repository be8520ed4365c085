// Finds amounts, times, dates and flights in a note, in whatever form they are written.
import { flightsIn } from "../world/places.ts";

export interface Figure {
  readonly written: string;
  readonly index: number;
  /** What it may mean: cents, "14:05", a day of the month, or "TQ 412". */
  readonly values: readonly string[];
}

function finder(
  pattern: RegExp,
  valuesOf: (written: string) => string[],
): (text: string) => Figure[] {
  return (text) =>
    [...text.matchAll(pattern)].map(({ 0: written, index }) => ({
      written,
      index,
      values: valuesOf(written),
    }));
}

const sum = String.raw`\d{1,3}(?:,?\d{3}){0,3}(?:\.\d\d?)?`;

export const amountsIn = finder(
  new RegExp(
    String.raw`(?:USD ?\$?|US ?\$|\$) ?${sum}(?: ?USD)?|\b${sum} ?(?:USD|(?:US )?dollars)\b`,
    "gi",
  ),
  (written) => [String(Math.round(100 * Number(written.replace(/[^\d.]/g, ""))))],
);

const half = String.raw` ?[ap]\.?m\b`;

export const timesIn = finder(
  new RegExp(
    String.raw`(?<![\d:.$+])(?:\d\d?(?:[:.]\d\d)?${half}|\d\d?:\d\d|\d\dh\d\d|\d{4} ?h(?:rs)?\b)(?!\d)`,
    "gi",
  ),
  (written) => {
    const digits = written.replace(/\D/g, "");
    const [hour, minute] =
      digits.length > 2 ? [digits.slice(0, -2), digits.slice(-2)] : [digits, "00"];
    const side = written.match(/([ap])\.?m/i)?.[1]?.toLowerCase();
    const hours = side
      ? [(Number(hour) % 12) + (side === "p" ? 12 : 0)]
      : [Number(hour), ...(hour.length === 1 ? [Number(hour) + 12] : [])];
    return hours.map((each) => `${String(each).padStart(2, "0")}:${minute}`);
  },
);

const month =
  "(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)";
const nth = String.raw`\d\d?(?:st|nd|rd|th)?`;

export const datesIn = finder(
  new RegExp(
    String.raw`(?<![\w:.])(?:\d{4}-\d\d-\d\d|${nth}[ -]?${month}|${month}\.? ${nth}(?![:.]\d)|(?:\w{3,6}day )?the \d\d?(?:st|nd|rd|th))\b`,
    "gi",
  ),
  (written) => [String(Number(written.match(/\d+/g)?.at(-1)))],
);

export function flightNumbersIn(text: string): Figure[] {
  return flightsIn(text).map(({ id, index, written }) => {
    const isBracketed = text[index - 1] === "[" && text[index + written.length] === "]";
    return { written: isBracketed ? `[${written}]` : written, index, values: [id] };
  });
}

export const valuesOf = (figures: readonly Figure[]): string[] =>
  figures.flatMap(({ values }) => values);
