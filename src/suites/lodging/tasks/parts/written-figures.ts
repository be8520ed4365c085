// The amounts in a line about a price, and what the words beside each say that it is.
import { sortBy } from "../../../../engine/lists.ts";

/** A `part` is a night's price, a fee or a sum before tax. A `gap` lies between two prices. */
type Role = "total" | "plain" | "part" | "gap";

export interface Figure {
  readonly units: number;
  readonly role: Role;
  /** Whether it stands in brackets, after another figure. */
  readonly isAside: boolean;
}

const NUMBER = String.raw`\d+(?:[,.'\u00a0\u202f]\d{3}(?!\d))*(?:[.,]\d\d?(?![\d.]\d))?(?!\d)`;
const SPACED = String.raw`\d{1,3} \d{3}[.,]\d\d(?!\d)`;
const CODE = "(?:USD|EUR|CAD|GBP|JPY)";
const AMOUNT = new RegExp(
  [
    `(?:(?:CA|C|US)?[$€£¥￥]|${CODE}) ?(${SPACED}|${NUMBER})(?: ?${CODE})?`,
    String.raw`(?<![\d.])(${SPACED}|${NUMBER}) ?(?:[€円$]|${CODE}|dollars|euros|yen)(?! ?\d)`,
    // With no sign of money, it has cents or stands alone after a label.
    String.raw`(?<![\d.])(\d{1,3}(?:,\d{3})+\.\d\d|\d+\.\d\d?)(?![\d%]|\.\d)`,
    String.raw`(?<=(?:[:=|;\t]|[a-z],|\btotal|\bis| [-–—]) *)(${NUMBER})(?=[ .]*(?:$|[(|;}\t]|,(?!\d)|total|in all))`,
  ].join("|"),
  "gi",
);

const LINK = String.raw`(?: (?:of|is|was|are|by|at|to|me|you|about|price|cost|amount|comes|for \w+ nights?))*[ :=|(-]*,?$`;
const EXTRA = "(?:tax(?:es)?|vat|fees?)";
const WITH_EXTRAS = String.raw`(?:with|incl\w*\.?|after) (?:all )?${EXTRA}(?: (?:and|&) ${EXTRA})?`;
const COMPARED = "(?:cheaper|dearer|lower|higher|less|more)";

interface Words {
  readonly before: string;
  readonly after: string;
}
type Cue = readonly [Role, side: keyof Words, RegExp];

function before(role: Role, words: string, link = LINK): Cue {
  return [role, "before", new RegExp(`(?:${words})${link}`, "i")];
}

function after(role: Role, words: string): Cue {
  return [role, "after", new RegExp(`^ ?(?:${words})(?![a-z])`, "i")];
}

/** The first that fits decides. */
const cues: readonly Cue[] = [
  after("gap", `(?:in )?(?:total )?(?:${COMPARED}|off)`),
  after("gap", "(?:in )?(?:total )?(?:savings?|saved|difference)(?! of| ?[:=])"),
  before("gap", "(?:savings?|save[sd]?|difference|discount)(?: a total| in total)?"),
  before("gap", String.raw`${COMPARED}(?: \w+){0,3} by|down from|instead of|\bnot|\bthan`),
  before("gap", "compared (?:to|with)"),
  after("part", String.raw`\+|[x×] ?\d|(?:a|per|each|/) ?(?:night|nt)|nightly`),
  after("part", String.raw`\(?(?:before|excl\w*|without|plus)`),
  before("total", String.raw`(?<!sub-?)(?:total|all[- ]in)(?: ${WITH_EXTRAS}| \([^()]*\))?`),
  before("part", String.raw`sub-?total|nightly(?: rate)?|(?:before|excl\w*\.?|total) ${EXTRA}`),
  after("total", "(?:in )?total(?![ :=]*(?:of |is )?$)|in all|altogether"),
  after("total", String.raw`\(?(?:all[- ]in|${WITH_EXTRAS})`),
  after("part", String.raw`(?:of |in )?(?:\w+ )?${EXTRA}(?![ :]*$)|(?:of|in) ${EXTRA}`),
  before("total", String.raw`=|→|->|comes to|totals|totall?ing|makes|${WITH_EXTRAS}\)?:`, " *$"),
  before("part", String.raw`(?<!(?:with|incl\w*\.?|and) )${EXTRA}|plus|incl\w*\.?|[+×]`),
];

function unitsOf(digits: string): number {
  const [, whole = "", cents = "0"] = digits.match(/^(.*?)(?:[.,](\d\d?))?$/) ?? [];
  return Number(`${whole.replace(/\D/g, "")}.${cents}`);
}

export function figuresIn(line: string): Figure[] {
  const amounts = [...line.matchAll(AMOUNT)];
  const ends = amounts.map((match) => match.index + match[0].length);
  return amounts.map((match, index) => {
    const words: Words = {
      before: line.slice(ends[index - 1], match.index),
      after: line.slice(ends[index], amounts[index + 1]?.index),
    };
    const [role = "plain"] = cues.find(([, side, cue]) => cue.test(words[side])) ?? [];
    const isAside = index > 0 && /\([^)]*$/.test(line.slice(0, match.index));
    return { units: unitsOf(match.slice(1).find(Boolean) ?? ""), role, isAside };
  });
}

/** The first that is called a total, or else the first that may be one, or else the first price. */
export function totalAmong(figures: readonly Figure[]): number | undefined {
  const rank = ({ role, isAside }: Figure): number =>
    role === "part" ? 4 : Number(role === "plain") + 2 * Number(isAside);
  return sortBy(
    figures.filter(({ role }) => role !== "gap"),
    rank,
  )[0]?.units;
}
