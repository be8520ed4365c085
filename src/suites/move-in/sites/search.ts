import { type Day, readDay } from "../../../engine/dates.ts";
import { sortBy } from "../../../engine/lists.ts";
import { folded } from "../../../engine/words.ts";
import { choiceField, numberField, textField } from "../../../kit/web/fields.ts";
import type { Product, ShopKind, Variant } from "../world/model.ts";
import { FABRICS, FINISHES, RANGES, SHOP_KINDS } from "../world/ranges.ts";

export const COLOURS = Object.keys({ ...FINISHES, ...FABRICS });
export const SORTS = {
  featured: "Featured",
  price: "Lowest price",
  soonest: "Soonest delivery",
} as const;

const ALSO_CALLED: Partial<Record<ShopKind, string>> = {
  nightstand: "bedside table night stand",
  dresser: "chest of drawers",
  armchair: "accent lounge reading arm chair",
  bookcase: "bookshelf shelves",
  "child-bed": "kids child",
  wardrobe: "armoire",
  "filing-cabinet": "file office",
  "desk-chair": "office task",
  "toy-chest": "kids storage box",
};

export interface Search {
  readonly words: string;
  readonly kind: ShopKind | undefined;
  readonly colour: string | undefined;
  readonly mostDollars: number | undefined;
  readonly mostWidth: number | undefined;
  readonly readyBy: Day | undefined;
  readonly sort: keyof typeof SORTS;
}

export function readSearch(query: URLSearchParams): Search {
  return {
    words: textField(query, "q"),
    kind: choiceField(query, "department", SHOP_KINDS),
    colour: choiceField(query, "color", COLOURS),
    mostDollars: numberField(query, "price", 0, 100_000),
    mostWidth: numberField(query, "width", 0, 1_000),
    readyBy: readDay(textField(query, "ready")),
    sort: choiceField(query, "sort", ["price", "soonest"]) ?? "featured",
  };
}

/** What to say of a filter that was filled in but could not be read, and so is not applied. */
export function misreadIn(query: URLSearchParams, search: Search): string | undefined {
  const filters = [
    ["price", search.mostDollars, "price. Write it in dollars, like 450"],
    ["width", search.mostWidth, "width. Write it in inches, like 36"],
    ["ready", search.readyBy, "date. Write it like 2027-05-31"],
  ] as const;
  const misread = filters.find(([name, read]) => textField(query, name) && read === undefined);
  return misread && `We couldn’t read that ${misread[2]}.`;
}

/** The details that the shop puts into words. The rest show only in its photos. */
export function printedTraits({
  kind,
  traits,
  unprinted = RANGES[kind].unprinted,
}: Product): [label: string, value: string][] {
  return Object.entries(traits).filter(([label]) => !unprinted?.includes(label));
}

export interface Hit {
  readonly product: Product;
  /** Those that pass the filters. */
  readonly variants: readonly Variant[];
}

export function lowestPrice({ variants }: Hit): number {
  return Math.min(...variants.map(({ price }) => price.minor));
}

export function find(products: readonly Product[], search: Search): Hit[] {
  const { kind, colour, mostDollars = Infinity, mostWidth = Infinity, readyBy } = search;
  const words = folded(search.words)
    .split(/[\s,]+/)
    .map((word) => word.replace(/s$/, ""));
  const hits = products
    .filter(
      (product) => (!kind || product.kind === kind) && (!readyBy || product.earliest <= readyBy),
    )
    .map((product) => {
      const details = printedTraits(product).filter(([, value]) => !/^(No|None)$/.test(value));
      const about = [product.name, ALSO_CALLED[product.kind] ?? "", ...details.flat()].join(" ");
      const variants = product.variants.filter((variant) => {
        const text = folded(`${about} ${variant.sku} ${variant.colour} ${variant.size}`);
        const isAllowed = variant.price.minor <= mostDollars * 100 && variant.width <= mostWidth;
        return (
          isAllowed &&
          (!colour || variant.colour === colour) &&
          words.every((word) => text.includes(word))
        );
      });
      return { product, variants };
    })
    .filter(({ variants }) => variants.length > 0);
  if (search.sort === "price") return sortBy(hits, lowestPrice);
  return sortBy(hits, ({ product }) => (search.sort === "soonest" ? product.earliest : product.id));
}
