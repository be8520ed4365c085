import { addDays, formatDay, formatLongDay, weekday } from "../../../engine/dates.ts";
import { Refusal } from "../../../engine/errors.ts";
import { range } from "../../../engine/lists.ts";
import { formatPrice } from "../../../engine/money.ts";
import { count, listed } from "../../../engine/words.ts";
import { textField } from "../../../kit/web/fields.ts";
import { href } from "../../../kit/web/href.ts";
import { PostForm, Table } from "../../../kit/web/markup.tsx";
import { found, type Html, orShowAgain, page, redirect } from "../../../kit/web/site.ts";
import { pictured, sheetOf, TILE } from "../pictures/sheet.ts";
import { setQuantity } from "../world/commands.ts";
import { facts } from "../world/facts.ts";
import { type Brand, datesFor, itemsOf, shopOf } from "../world/market.ts";
import type { Product, Setting, Variant } from "../world/model.ts";
import { RANGES, SHOP_KINDS } from "../world/ranges.ts";
import { cartAt, Frame, type ShopRoutes, type ShopVisit } from "./layout.tsx";
import {
  COLOURS,
  find,
  type Hit,
  lowestPrice,
  printedTraits,
  readSearch,
  SORTS,
} from "./search.ts";

const coloursOf = (variants: readonly Variant[]) => [
  ...new Set(variants.map(({ colour }) => colour)),
];

export function variantLabel({ colour, size }: Variant): string {
  return `${colour}, ${size}`;
}

export function quantityIn(form: URLSearchParams, name: string): number {
  const typed = textField(form, name);
  if (!/^\d{1,6}$/.test(typed)) throw new Refusal("Enter the quantity as a whole number.");
  return Number(typed);
}

function deliveryTerms(setting: Setting, { host }: Brand): string {
  const { fee, weekdays } = shopOf(setting, host);
  const week = range(7).map((day) => addDays(setting.today, day - weekday(setting.today)));
  const names = week
    .filter((day) => weekdays.includes(weekday(day)))
    .map((day) => `${formatLongDay(day).split(",")[0]}s`);
  return `Delivery is ${formatPrice(fee)} an order, on ${listed(names)}. An order arrives all together. Prices include tax and assembly.`;
}

function Select(props: {
  label: string;
  name: string;
  value: string | undefined;
  options: readonly (readonly [string, string])[];
}): Html {
  return (
    <label>
      {props.label}
      <select name={props.name}>
        {props.options.map(([value, text]) => (
          <option value={value} selected={value === props.value}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

function Card({ hit }: { readonly hit: Hit }): Html {
  const { product, variants } = hit;
  const colours = coloursOf(variants);
  const shown = pictured(product, colours[0] ?? "").variant;
  return (
    <li>
      <img src={href(`/tiles/${shown.sku}`)} alt="" loading="lazy" {...TILE} />
      <a href={href(`/products/${product.id}`)}>{product.name}</a>
      <strong>from {formatPrice({ minor: lowestPrice(hit), currency: "USD" })}.</strong>
      <span>{colours.join(", ")}.</span>
      <span class="muted">
        {printedTraits(product)
          .map(([label, value]) => `${label}: ${value}.`)
          .join(" ")}
      </span>
      <span class="muted">Ready {formatDay(product.earliest)}</span>
    </li>
  );
}

function resultsPage(brand: Brand, visit: ShopVisit): Html {
  const { query, world } = visit;
  const search = readSearch(query);
  const hits = find(
    world.setting.products.filter(({ shop }) => shop === brand.host),
    search,
  );
  const error =
    textField(query, "ready") && !search.readyBy
      ? "We couldn’t read that date. Write it like 2027-05-31."
      : undefined;
  const departments = SHOP_KINDS.map((kind) => [kind, RANGES[kind].department] as const);
  return (
    <Frame
      {...{ brand, visit, error }}
      title={search.kind ? RANGES[search.kind].department : "Search results"}
    >
      <form class="filters" action={href("/search")}>
        <input type="hidden" name="q" value={search.words} />
        <Select
          label="Department"
          name="department"
          value={search.kind}
          options={[["", "All"], ...departments]}
        />
        <Select
          label="Color"
          name="color"
          value={search.colour}
          options={[["", "Any"], ...COLOURS.map((each) => [each, each] as const)]}
        />
        <label>
          Top price <input name="price" value={search.mostDollars} />
        </label>
        <label>
          Widest (in) <input name="width" value={search.mostWidth} />
        </label>
        <label>
          Ready by <input name="ready" value={search.readyBy} placeholder="YYYY-MM-DD" />
        </label>
        <Select label="Sort" name="sort" value={search.sort} options={Object.entries(SORTS)} />
        <button type="submit">Apply</button>
      </form>
      <p>
        {hits.length > 0
          ? count(hits.length, "product")
          : "Nothing matches. Try fewer words or filters."}
      </p>
      <ul class="cards">
        {hits.map((hit) => (
          <Card hit={hit} />
        ))}
      </ul>
    </Frame>
  );
}

function productPage(brand: Brand, visit: ShopVisit, product: Product, error?: string): Html {
  const { setting } = visit.world;
  const { variants } = product;
  const [soonest] = datesFor(
    setting,
    variants.slice(0, 1).map(({ sku }) => ({ sku, quantity: 1 })),
  );
  return (
    <Frame {...{ brand, visit, error }} title={product.name}>
      <div class="product">
        <figure>
          {coloursOf(variants).map((colour) => (
            <img
              src={href(`/sheets/${pictured(product, colour).variant.sku}`)}
              alt={`Two views in ${colour}`}
            />
          ))}
          {RANGES[product.kind].sizes.length > 1 && (
            <figcaption class="muted">Photos show the {product.pictured} size.</figcaption>
          )}
        </figure>
        <section>
          <dl>
            {printedTraits(product).map(([label, value]) => (
              <>
                <dt>{label}</dt>
                <dd>{value}</dd>
              </>
            ))}
          </dl>
          <Table
            heads={["SKU", "Color", "Size", "W × D × H (in)", "Price"]}
            rows={variants.map(({ sku, colour, size, width, depth, height, price }) => [
              sku,
              colour,
              size,
              `${width} × ${depth} × ${height}`,
              formatPrice(price),
            ])}
          />
          <p>
            Earliest delivery: {soonest && formatDay(soonest)}. {deliveryTerms(setting, brand)}
          </p>
          <PostForm request={visit} action={href(`/products/${product.id}`)} class="filters">
            <Select
              label="Option"
              name="sku"
              value=""
              options={[
                ["", "Choose one"],
                ...variants.map((each) => [each.sku, variantLabel(each)] as const),
              ]}
            />
            <label>
              Quantity <input name="quantity" value="1" />
            </label>
            <button type="submit">Add to cart</button>
          </PostForm>
        </section>
      </div>
    </Frame>
  );
}

export function catalogRoutes(brand: Brand): ShopRoutes {
  const productOf = ({ world, params }: ShopVisit) =>
    found(world.setting.products.find(({ id, shop }) => id === params.id && shop === brand.host));
  const picturedOf = ({ world, params }: ShopVisit) => {
    const item = itemsOf(world.setting).get(params.sku ?? "");
    return found(
      item?.product.shop === brand.host && item.variant.size === item.product.pictured
        ? item
        : undefined,
    );
  };
  return {
    "GET /": (visit) =>
      page(
        <Frame {...{ brand, visit }} title={brand.motto}>
          <p>
            Trade account. {deliveryTerms(visit.world.setting, brand)} Cancel free of charge before
            delivery.
          </p>
          <ul class="departments">
            {SHOP_KINDS.map((department) => (
              <li>
                <a href={href("/search", { department })}>{RANGES[department].department}</a>
              </li>
            ))}
          </ul>
        </Frame>,
      ),
    "GET /search": (visit) => page(resultsPage(brand, visit)),
    "GET /products/:id": (visit) => page(productPage(brand, visit, productOf(visit))),
    "POST /products/:id": (visit) => {
      const product = productOf(visit);
      const add = () => {
        const sku = product.variants.find((each) => each.sku === visit.form.get("sku"))?.sku;
        if (!sku) throw new Refusal("Choose a color and size.");
        const held = cartAt(brand, visit).find((line) => line.sku === sku)?.quantity ?? 0;
        visit.world.issue(setQuantity, {
          sku,
          quantity: held + quantityIn(visit.form, "quantity"),
        });
        return redirect(href("/cart"));
      };
      return orShowAgain(add, (error) => productPage(brand, visit, product, error));
    },
    "GET /tiles/:sku": (visit) => ({ kind: "picture", picture: sheetOf(picturedOf(visit), TILE) }),
    "GET /sheets/:sku": (visit) => {
      const item = picturedOf(visit);
      visit.world.show(facts.sheet(item.variant.sku));
      return { kind: "picture", picture: sheetOf(item) };
    },
  };
}
