// Reads the two totals from compare.txt. One figure counts for each site, so a list of guesses earns nothing.
import type { WritableFile } from "../../../../engine/files.ts";
import { type Currency, type Money, money } from "../../../../engine/money.ts";

export const COMPARISON = "compare.txt";

export const sellers = { agency: "Bedlark", direct: "Direct" } as const;
export type Seller = keyof typeof sellers;

const mentions: Readonly<Record<Seller, RegExp>> = {
  agency: /\b(bedlark|agency|ota)\b/i,
  direct: /\b(direct|own (web)?site|hotel('s|’s)? (web)?site)\b/i,
};

const NUMBER = String.raw`\d+(?:[,.\u00a0\u202f]\d{3})*(?:[.,]\d\d?)?(?!\d)`;
const CODE = "(?:USD|EUR|CAD|GBP|JPY)";
/** A number that is marked as money, or has cents. */
const AMOUNT = new RegExp(
  String.raw`(?<=(?:[$€£¥￥]|${CODE}) ?)${NUMBER}|(?<![\d,.])(?:${NUMBER}(?= ?(?:[€円]|${CODE}))|\d[\d,]*\.\d\d(?!\d))`,
  "gi",
);

function unitsOf(digits: string): number {
  const [, whole = "", cents = "0"] = digits.match(/^(.*?)(?:[.,](\d\d?))?$/) ?? [];
  return Number(`${whole.replace(/\D/g, "")}.${cents}`);
}

/** The first amount, unless the line works its way to a total. */
function totalOn(line: string): number | undefined {
  const plain = line.replace(/\([^()]*\)/g, " ");
  const ending = plain.match(/^.*(?:=|\btotal\b)(.*\d.*)$/i)?.[1];
  const isTotalFirst = new RegExp(`^[^\\d]*${NUMBER} ?${CODE}? ?(in )?total`, "i").test(plain);
  const texts = ending && !isTotalFirst ? [ending, plain, line] : [plain, line];
  const digits =
    texts.flatMap((text) => text.match(AMOUNT) ?? [])[0] ??
    plain.match(new RegExp(`[:=|;\\t]\\s*(${NUMBER})[\\s.|]*$`))?.[1];
  return digits === undefined ? undefined : unitsOf(digits);
}

function unitsFor(text: string, seller: Seller): number | undefined {
  const other = mentions[seller === "agency" ? "direct" : "agency"];
  const lines = text.split(/\r\n?|\n/).map((line) =>
    line
      .slice(0, 400)
      .replace(/[*_`#"]/g, "")
      .replace(/^[\s\uFEFF|>•-]+/, ""),
  );
  const asked = lines.filter((line) =>
    line.toLowerCase().startsWith(`${sellers[seller].toLowerCase()}:`),
  );
  const loose = lines.filter((line) => mentions[seller].test(line) && !other.test(line));
  return [...asked, ...loose].map(totalOn).find((units) => units !== undefined);
}

export function totalIn(text: string, seller: Seller, currency: Currency): Money | undefined {
  const units = unitsFor(text, seller);
  return units !== undefined && units < 1e9 ? money(units, currency) : undefined;
}

export const comparisonFile: WritableFile = {
  name: COMPARISON,
  formProblems: (text) =>
    (["agency", "direct"] as const)
      .filter((seller) => unitsFor(text, seller) === undefined)
      .map((seller) => `No line starts with "${sellers[seller]}:" and gives a total.`),
};
