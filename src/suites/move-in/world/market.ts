import { addDays, type Day, weekday } from "../../../engine/dates.ts";
import { must } from "../../../engine/errors.ts";
import { range } from "../../../engine/lists.ts";
import { perObject } from "../../../engine/memo.ts";
import { type Money, plus, times, total, usd } from "../../../engine/money.ts";
import type { Random } from "../../../engine/random.ts";
import { levels, type Market as Stock } from "../levels.ts";
import type { Line, Piece, Product, Setting, Shop, ShopKind, State, Variant } from "./model.ts";
import { RANGES, SHOP_KINDS } from "./ranges.ts";

export const BRANDS = [
  { host: "hearthwick.test", name: "Hearthwick", code: "HW", motto: "Furniture for the long stay" },
  {
    host: "plankandloom.test",
    name: "Plank & Loom",
    code: "PL",
    motto: "Plain, useful, well made",
  },
  { host: "roomery.test", name: "Roomery", code: "RM", motto: "Every room, sorted" },
] as const;

export type Brand = (typeof BRANDS)[number];

const BOOKABLE_DAYS = 56;
const NAME_STARTS = "Al Bel Cor Dun El Fen Gar Hal Kel Lor Mar Nor Pel Ros Tam Wen".split(" ");
const NAME_ENDS = "brook by combe dale den ford holm ley mere ridge stow ton wick".split(" ");

export function brandOf(host: string): Brand {
  return must(
    BRANDS.find((brand) => brand.host === host),
    `shop ${host}`,
  );
}

/** One shop's vans miss the first of the two days, and another's miss the second. */
export function drawShops(random: Random, days: readonly [Day, Day]): Shop[] {
  const [first, second] = [weekday(days[0]), weekday(days[1])];
  const others = [1, 2, 3, 4, 5, 6].filter((day) => day !== first && day !== second);
  const served = random.shuffle([[first], [second], [first, second]]);
  return BRANDS.map(({ host }, index) => ({
    host,
    fee: usd(random.pick([49, 69, 79, 99, 119])),
    weekdays: [...(served[index] ?? []), ...random.sample(others, 2)].sort(),
  }));
}

function combinations(traits: readonly [string, readonly string[]][]): Record<string, string>[] {
  const [first, ...rest] = traits;
  if (!first) return [{}];
  const [label, values] = first;
  return values.flatMap((value) => combinations(rest).map((more) => ({ [label]: value, ...more })));
}

export function drawProducts(
  random: Random,
  today: Day,
  days: readonly [Day, Day],
  { shops, productsPerKind, hasLookAlikes }: Stock = levels[3].market,
  kinds: readonly ShopKind[] = SHOP_KINDS,
): Product[] {
  const names = random.shuffle(NAME_STARTS.flatMap((start) => NAME_ENDS.map((end) => start + end)));
  const numbers = random.shuffle(range(900));
  const drawProduct = (kind: ShopKind, traits: Product["traits"], brand: Brand): Product => {
    const { noun, palette, colours, sizes, unprinted, plainToSee } = RANGES[kind];
    const isLookAlike = hasLookAlikes && unprinted !== undefined;
    const printed = Object.entries(traits).filter(([label]) => !unprinted?.includes(label));
    const dye = isLookAlike ? random.for("colours", kind, ...printed.flat()) : random;
    const id = `${brand.code}-${100 + must(numbers.pop(), "a number")}`;
    // Traits add nothing to a price, which would otherwise point to the product that has them.
    const percent = random.int(80, 170);
    const variants = dye
      .sample(Object.keys(palette), colours)
      .flatMap((colour) => sizes.map((size) => ({ colour, size })))
      .map(({ colour, size: [size, width, depth, height, dollars] }, index) => {
        const price = usd(Math.round((dollars * percent) / 1_000) * 10 - 1);
        return { sku: `${id}-${index + 1}`, colour, size, width, depth, height, price };
      });
    return {
      id,
      shop: brand.host,
      kind,
      name: `${names.pop()} ${noun}`,
      traits,
      unprinted: hasLookAlikes ? plainToSee : undefined,
      earliest: random.weighted([
        [addDays(today, random.int(2, 7)), 5],
        [addDays(days[0], random.int(1, 2)), isLookAlike ? 0 : 2],
        [addDays(days[1], random.int(1, 16)), isLookAlike ? 0 : 2],
      ]),
      pictured: random.pick(sizes)[0],
      variants,
    };
  };
  return kinds.flatMap((kind) =>
    random
      .sample(
        combinations(Object.entries(RANGES[kind].traits)),
        productsPerKind ?? RANGES[kind].products,
      )
      .map((traits, index) => drawProduct(kind, traits, must(BRANDS[index % shops], "a shop"))),
  );
}

/** One thing that can be bought. */
export interface Item {
  readonly product: Product;
  readonly variant: Variant;
}

type Market = Pick<Setting, "products" | "shops" | "today">;

const bySku = perObject(
  (products: readonly Product[]) =>
    new Map(
      products.flatMap((product) =>
        product.variants.map((variant) => [variant.sku, { product, variant }]),
      ),
    ),
);

export function itemsOf({ products }: Pick<Setting, "products">): ReadonlyMap<string, Item> {
  return bySku(products);
}

export function itemOf(market: Pick<Setting, "products">, sku: string): Item {
  return must(itemsOf(market).get(sku), `SKU ${sku}`);
}

export function describeItem({ product, variant }: Item): string {
  const size = RANGES[product.kind].sizes.length > 1 ? `, ${variant.size}` : "";
  return `${product.name}, ${variant.colour}${size}`;
}

export function asPiece({ product: { name, kind }, variant }: Item): Piece {
  const { sku: id, width, depth, height } = variant;
  return { id, name, kind, width, depth, height };
}

export function shopOf({ shops }: Market, host: string): Shop {
  return must(
    shops.find((shop) => shop.host === host),
    `shop ${host}`,
  );
}

export function linesAt(market: Market, host: string, lines: readonly Line[]): Line[] {
  return lines.filter(({ sku }) => itemOf(market, sku).product.shop === host);
}

function subtotal(market: Market, lines: readonly Line[]): Money {
  const amounts = lines.map(({ sku, quantity }) =>
    times(itemOf(market, sku).variant.price, quantity),
  );
  return total(amounts, "USD");
}

/** With one delivery from each shop that the lines come from. */
export function costOf(market: Market, lines: readonly Line[]): Money {
  const used = market.shops.filter(({ host }) => linesAt(market, host, lines).length > 0);
  return plus(subtotal(market, lines), ...used.map(({ fee }) => fee));
}

export function deliversOn(market: Market, { shop, earliest }: Product, day: Day): boolean {
  return day >= earliest && shopOf(market, shop).weekdays.includes(weekday(day));
}

/** The dates on which all of one shop's lines can come together. */
export function datesFor(market: Market, lines: readonly Line[]): Day[] {
  return range(BOOKABLE_DAYS)
    .map((ahead) => addDays(market.today, ahead + 1))
    .filter((day) =>
      lines.every(({ sku }) => deliversOn(market, itemOf(market, sku).product, day)),
    );
}

export function isSoldOut({ news }: Pick<Setting, "news">, { id }: Product): boolean {
  return id === news?.soldOut;
}

/** A shop learns that a product has sold out when it is first ordered. */
export function isKnownSoldOut(setting: Setting, { orders }: State, product: Product): boolean {
  return isSoldOut(setting, product) && orders.some(({ soldOut }) => soldOut);
}
