import { must } from "../../../engine/errors.ts";
import { minimaBy, range } from "../../../engine/lists.ts";
import { includes, levelOf, type MoveLevel } from "../levels.ts";
import { costOf, deliversOn, type Item, isSoldOut, itemOf, itemsOf } from "./market.ts";
import type { AsBefore, Line, Product, Setting, ShopKind, Use } from "./model.ts";
import { SHOP_KINDS } from "./ranges.ts";

export interface Requirement {
  readonly says: string;
  holds(item: Item): boolean;
}

/** One of the twelve purchases. No item meets two of them. */
export interface Want {
  readonly id: string;
  readonly name: string;
  readonly use: Use;
  readonly kind: ShopKind;
  readonly quantity: number;
  /** The very piece, where the family wants it as before. */
  readonly before?: Item;
  readonly requirements: readonly Requirement[];
}

export const AS_BEFORE: Readonly<Record<AsBefore, Omit<Want, "id" | "requirements">>> = {
  nightstands: {
    name: "the parents' nightstands",
    use: "parents",
    kind: "nightstand",
    quantity: 2,
  },
  dresser: { name: "the parents' dresser", use: "parents", kind: "dresser", quantity: 1 },
  "client-chairs": { name: "the clients' armchairs", use: "office", kind: "armchair", quantity: 2 },
  "teen-desk": { name: "the teenager's desk", use: "teen", kind: "desk", quantity: 1 },
  bookcase: { name: "the children's bookcase", use: "children", kind: "bookcase", quantity: 1 },
  "reading-chair": {
    name: "the grandmother's armchair",
    use: "grandparent",
    kind: "armchair",
    quantity: 1,
  },
};

export type Shopping = Omit<Setting, "budget">;

function has(says: string, label: string, ...values: readonly string[]): Requirement {
  return { says, holds: ({ product }) => values.includes(product.traits[label] ?? "") };
}

function sameAs({ product, variant }: Item): Requirement[] {
  const requirements: Requirement[] = [
    { says: "the same product", holds: (item) => item.product.id === product.id },
    {
      says: `the color ${variant.colour}`,
      holds: (item) => item.variant.colour === variant.colour,
    },
  ];
  if (product.variants.every(({ size }) => size === variant.size)) return requirements;
  return [
    ...requirements,
    { says: `the size ${variant.size}`, holds: (item) => item.variant.size === variant.size },
  ];
}

/** The kinds of furniture that a level's shops sell. A purchase that is not as before has its kind for an id. */
export function kindsSold({ job: { purchases } }: MoveLevel): ShopKind[] {
  const kinds = purchases?.map((id) => (id in AS_BEFORE ? AS_BEFORE[id as AsBefore].kind : id));
  return SHOP_KINDS.filter((kind) => includes(kinds, kind));
}

export function wantsOf(setting: Shopping): Want[] {
  const { mattressTop, wardrobeWidth } = setting.family;
  const one = (kind: ShopKind, use: Use, name: string, ...requirements: Requirement[]): Want => ({
    id: kind,
    name,
    use,
    kind,
    quantity: 1,
    requirements,
  });
  return [
    ...Object.entries(AS_BEFORE).flatMap(([id, want]) => {
      const sku = setting.before[id as AsBefore];
      if (!sku) return [];
      const before = itemOf(setting, sku);
      return { id, ...want, before, requirements: sameAs(before) };
    }),
    one(
      "bed",
      "grandparent",
      "the grandmother's bed",
      { says: "twin size", holds: ({ variant }) => variant.size === "Twin" },
      has(
        `a mattress top ${mattressTop - 1} to ${mattressTop + 1} in from the floor`,
        "Floor to top of mattress",
        `${mattressTop} in`,
      ),
    ),
    one(
      "child-bed",
      "children",
      "the youngest's toddler bed",
      has("guard rails on both sides", "Guard rails", "Both sides"),
      has("no latex", "Mattress", "Polyester fiber core", "Pocket springs and cotton"),
    ),
    one(
      "toy-chest",
      "children",
      "the toy chest",
      has("a slow-close lid", "Lid", "Slow-close hinge"),
    ),
    one(
      "wardrobe",
      "teen",
      "the teenager's wardrobe",
      has("a mirrored door", "Doors", "One mirrored"),
      {
        says: `a width of ${wardrobeWidth} in or more`,
        holds: ({ variant }) => variant.width >= wardrobeWidth,
      },
    ),
    one(
      "desk-chair",
      "teen",
      "the teenager's desk chair",
      has("an adjustable seat", "Seat height", "Adjustable"),
      has("armrests", "Armrests", "Yes"),
    ),
    one(
      "filing-cabinet",
      "office",
      "the filing cabinet",
      has("a lock", "Lock", "Keyed, all drawers"),
      has("room for legal-size files", "Hanging files", "Letter and legal"),
    ),
  ].filter(({ id }) => includes(levelOf(setting).job.purchases, id));
}

export function meets(
  { kind, requirements }: Pick<Want, "kind" | "requirements">,
  item: Item,
): boolean {
  return item.product.kind === kind && requirements.every(({ holds }) => holds(item));
}

export function isInTime(setting: Omit<Shopping, "before">, product: Product): boolean {
  return setting.deliveryDays.some((day) => deliversOn(setting, product, day));
}

export function optionsFor(setting: Shopping, want: Pick<Want, "kind" | "requirements">): Item[] {
  return [...itemsOf(setting).values()].filter(
    (item) => meets(want, item) && !isSoldOut(setting, item.product),
  );
}

/** The items that fail this requirement and no other. */
export function ruledOutBy(setting: Shopping, want: Want, requirement: Requirement): Item[] {
  const requirements = want.requirements.filter((other) => other !== requirement);
  return optionsFor(setting, { ...want, requirements }).filter((item) => !meets(want, item));
}

export function timelyOptions(
  setting: Shopping,
  want: Pick<Want, "kind" | "requirements">,
): Item[] {
  return optionsFor(setting, want).filter(({ product }) => isInTime(setting, product));
}

export interface Purchase {
  readonly want: Want;
  readonly item: Item;
}

export function linesOf(basket: readonly Purchase[]): Line[] {
  return basket.map(({ want, item }) => ({ sku: item.variant.sku, quantity: want.quantity }));
}

/** The cheapest way to meet every want, fees included: the best of each choice of shops. */
export function cheapestBasket(setting: Shopping, optionsOf = timelyOptions): Purchase[] {
  const choices = wantsOf(setting).map((want) => ({ want, items: optionsOf(setting, want) }));
  const baskets = range(2 ** setting.shops.length)
    .map((mask) => setting.shops.filter((_, bit) => mask & (1 << bit)).map(({ host }) => host))
    .map((hosts) =>
      choices.flatMap(({ want, items }) => {
        const stocked = items.filter(({ product }) => hosts.includes(product.shop));
        const [item] = minimaBy(stocked, ({ variant }) => variant.price.minor);
        return item ? [{ want, item }] : [];
      }),
    )
    .filter((basket) => basket.length === choices.length);
  const [best] = minimaBy(baskets, (basket) => costOf(setting, linesOf(basket)).minor);
  return must(best, "a basket that meets every want");
}

export function dearestBasket(setting: Shopping): Purchase[] {
  return wantsOf(setting).flatMap((want) =>
    minimaBy(timelyOptions(setting, want), ({ variant }) => -variant.price.minor)
      .slice(0, 1)
      .map((item) => ({ want, item })),
  );
}
