// Reads the two totals from compare.txt. One figure counts for each site, so a list of guesses earns nothing.
import type { WritableFile } from "../../../../engine/files.ts";
import { type Currency, formatMoney, type Money, money } from "../../../../engine/money.ts";
import { type Figure, figuresIn, totalAmong } from "./written-figures.ts";

export const COMPARISON = "compare.txt";

export const sellers = { agency: "Bedlark", direct: "Direct" } as const;
export type Seller = keyof typeof sellers;

const both = ["agency", "direct"] as const;
const MOST_LINES = 200;
const LONGEST_LINE = 600;

const names: Readonly<Record<Seller, string>> = {
  agency: String.raw`\b(?:bedlark|agency|ota)\b`,
  direct: String.raw`\b(?:direct(?:ly)?|own (?:web)?site|hotel(?:['’]s)? (?:web)?site)\b`,
};
/** A site that a passage is about, and not one that it is measured against. */
const SUBJECT = new RegExp(
  String.raw`(?<!\b(?:than|to|with|over|beats|matches) (?:the |booking )?)(?:(${names.agency})|${names.direct})`,
  "gi",
);

interface Passage {
  readonly seller: Seller;
  readonly figures: readonly Figure[];
  /** Whether it starts as the client asked, with the site's name and a colon. */
  readonly isAsAsked: boolean;
}

function linesOf(text: string): string[] {
  const lines = text.split(/\r\n?|\n/).map((line) =>
    line
      .slice(0, LONGEST_LINE)
      .replace(/[*`#"]/g, "")
      .replaceAll("_", " ")
      .replace(/^(?:[\s|>•-]|\d[.)] )+/, ""),
  );
  return lines.filter((line) => /[\p{L}\d]/u.test(line)).slice(0, MOST_LINES);
}

/** Who each part of a line is about. A line may give both: "Bedlark: $10, Direct: $9". */
function partsOf(line: string): [Seller, string][] {
  const blanked = line.replace(/\([^()]*\)/g, (aside, at) =>
    at > 0 ? " ".repeat(aside.length) : aside,
  );
  const mentions = [...blanked.matchAll(SUBJECT)]
    .map((match) => ({
      seller: match[1] ? ("agency" as const) : ("direct" as const),
      at: match.index,
      end: match.index + match[0].length,
    }))
    .filter(({ seller }, index, all) => seller !== all[index - 1]?.seller);
  // In "$10 on Bedlark, $9 direct", each name follows its figure.
  const namesFollow = figuresIn(line.slice(0, mentions[0]?.at)).length > 0;
  return mentions.map(({ seller, at, end }, index) => [
    seller,
    namesFollow
      ? line.slice(mentions[index - 1]?.end, end)
      : line.slice(at, mentions[index + 1]?.at),
  ]);
}

function passagesIn(text: string): Passage[] {
  const lines = linesOf(text);
  return lines.flatMap((line, index) => {
    const parts = partsOf(line);
    if (parts.length === 0) return [];
    const next = lines.findIndex((other, at) => at > index && partsOf(other).length > 0);
    const below = lines.slice(index + 1, next < 0 ? undefined : next);
    const isHeading = figuresIn(line).length === 0;
    return parts.map(([seller, words], column) => {
      const [own, rows] = [figuresIn(words), below.map(figuresIn)];
      // A table with a column for each site, or a site's name over its sums.
      const beneath =
        parts.length > 1
          ? rows.flatMap((row) =>
              row.length === 2
                ? row
                    .slice(column, column + 1)
                    .map((figure) => ({ ...figure, role: row[0]?.role ?? figure.role }))
                : [],
            )
          : rows.flat();
      const isWhole = own.some(({ role }) => role === "total" || role === "plain");
      return {
        seller,
        figures: isHeading || (!isWhole && parts.length === 1) ? [...own, ...beneath] : own,
        isAsAsked: line.toLowerCase().startsWith(`${sellers[seller].toLowerCase()}:`),
      };
    });
  });
}

export function totalIn(text: string, seller: Seller, currency: Currency): Money | undefined {
  const passages = passagesIn(text).filter((passage) => passage.seller === seller);
  const units = [...passages.filter(({ isAsAsked }) => isAsAsked), ...passages]
    .map(({ figures }) => totalAmong(figures))
    .find((found) => found !== undefined);
  return units !== undefined && units < 1e9 ? money(units, currency) : undefined;
}

export function comparisonFile(currency: Currency): WritableFile {
  return {
    name: COMPARISON,
    formProblems: (text) =>
      both
        .filter((seller) => !totalIn(text, seller, currency))
        .map((seller) => `No line starts with "${sellers[seller]}:" and gives a total.`),
    readAs(text) {
      const totals = both.map((seller) => {
        const read = totalIn(text, seller, currency);
        return `${read ? formatMoney(read) : "nothing"} for ${sellers[seller]}`;
      });
      return `It is read as ${totals.join(" and ")}.`;
    },
  };
}
