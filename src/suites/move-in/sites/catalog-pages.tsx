import { formatDay } from "../../../engine/dates.ts";
import { Refusal } from "../../../engine/errors.ts";
import { formatPrice } from "../../../engine/money.ts";
import { count } from "../../../engine/words.ts";
import { textField } from "../../../kit/web/fields.ts";
import { href } from "../../../kit/web/href.ts";
import { found, type Html, orShowAgain, page, redirect } from "../../../kit/web/site.ts";
import { levelOf } from "../levels.ts";
import { pictured, sheetOf, TILE } from "../pictures/sheet.ts";
import { setQuantity } from "../world/commands.ts";
import { facts } from "../world/facts.ts";
import { type Brand, itemsOf } from "../world/market.ts";
import { RANGES } from "../world/ranges.ts";
import { kindsSold } from "../world/wants.ts";
import { cartAt, Frame, type ShopRoutes, type ShopVisit, unitsInCart } from "./layout.tsx";
import { coloursOf, deliveryTerms, quantityIn, Select, Swatch } from "./parts.tsx";
import { productPage } from "./product-page.tsx";
import {
  COLOURS,
  find,
  type Hit,
  lowestPrice,
  misreadIn,
  printedTraits,
  readSearch,
  SORTS,
} from "./search.ts";
import { Sketch } from "./sketches.tsx";

/** Parts a card's lines for a reader who gets them as one. */
const pause = <span class="unseen">.</span>;

function Card({ hit }: { readonly hit: Hit }): Html {
  const { product, variants } = hit;
  const colours = coloursOf(variants);
  const shown = pictured(product, colours[0] ?? "").variant;
  return (
    <li>
      <img src={href(`/tiles/${shown.sku}`)} alt="" loading="lazy" {...TILE} />
      <a href={href(`/products/${product.id}`)}>{product.name}</a>
      <strong>
        from {formatPrice({ minor: lowestPrice(hit), currency: "USD" })}
        {pause}
      </strong>
      <span>
        {colours.map((colour) => (
          <Swatch colour={colour} />
        ))}
        {colours.join(", ")}
        {pause}
      </span>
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
  const error = misreadIn(query, search);
  const departments = kindsSold(levelOf(world.setting)).map(
    (kind) => [kind, RANGES[kind].department] as const,
  );
  return (
    <Frame
      {...{ brand, visit, error }}
      title={search.kind ? RANGES[search.kind].department : "Search results"}
    >
      <form class="filters panel" action={href("/search")} autocomplete="off">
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
          Top price <input name="price" value={textField(query, "price")} />
        </label>
        <label>
          Widest (in) <input name="width" value={textField(query, "width")} />
        </label>
        <label>
          Ready by <input name="ready" value={textField(query, "ready")} placeholder="YYYY-MM-DD" />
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
        <Frame
          {...{ brand, visit }}
          title={brand.motto}
          lead={`Trade account. ${deliveryTerms(visit.world.setting, brand)} Cancel free of charge before delivery.`}
        >
          <ul class="departments">
            {kindsSold(levelOf(visit.world.setting)).map((department) => (
              <li>
                <a href={href("/search", { department })}>
                  <Sketch kind={department} />
                  {RANGES[department].department}
                </a>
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
        const quantity = quantityIn(visit.form, "quantity");
        if (quantity === 0) throw new Refusal("Enter a quantity of 1 or more.");
        // A form that arrives twice finds the cart already fuller by its own quantity.
        const isAdded =
          held >= quantity &&
          visit.form.get("units") === String(unitsInCart(brand, visit) - quantity);
        if (!isAdded) visit.world.issue(setQuantity, { sku, quantity: held + quantity });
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
