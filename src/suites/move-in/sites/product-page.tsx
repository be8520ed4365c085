import { formatDay } from "../../../engine/dates.ts";
import { formatPrice } from "../../../engine/money.ts";
import { textField } from "../../../kit/web/fields.ts";
import { href } from "../../../kit/web/href.ts";
import { PostForm, Table } from "../../../kit/web/markup.tsx";
import type { Html } from "../../../kit/web/site.ts";
import { pictured } from "../pictures/sheet.ts";
import { type Brand, datesFor, isKnownSoldOut } from "../world/market.ts";
import type { Product } from "../world/model.ts";
import { RANGES } from "../world/ranges.ts";
import { Frame, type ShopVisit, unitsInCart } from "./layout.tsx";
import { coloursOf, deliveryTerms, Select, Swatch, variantLabel } from "./parts.tsx";
import { printedTraits } from "./search.ts";

export function productPage(
  brand: Brand,
  visit: ShopVisit,
  product: Product,
  error?: string,
): Html {
  const { setting } = visit.world;
  const { variants } = product;
  const [soonest] = datesFor(
    setting,
    variants.slice(0, 1).map(({ sku }) => ({ sku, quantity: 1 })),
  );
  return (
    <Frame {...{ brand, visit, error }} title={product.name}>
      <div class="product">
        <figure data-widget="gallery">
          {/* A browser shows one sheet at a time, and so fetches only those that were seen. */}
          {coloursOf(variants).map((colour) => (
            <img
              loading="lazy"
              data-colour={colour}
              src={href(`/sheets/${pictured(product, colour).variant.sku}`)}
              alt={`Two views in ${colour}`}
            />
          ))}
          <div class="colours">
            {coloursOf(variants).map((colour) => (
              <button type="button" value={colour}>
                <Swatch colour={colour} />
                {colour}
              </button>
            ))}
          </div>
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
          {isKnownSoldOut(setting, visit.world.state, product) ? (
            <p class="panel">Sold out, in every color and size.</p>
          ) : (
            <p>
              Earliest delivery: {soonest && formatDay(soonest)}. {deliveryTerms(setting, brand)}
            </p>
          )}
          <PostForm
            request={visit}
            action={href(`/products/${product.id}`)}
            class="filters panel buy"
          >
            <input type="hidden" name="units" value={unitsInCart(brand, visit)} />
            <Select
              label="Option"
              name="sku"
              value={textField(visit.form, "sku")}
              options={[
                ["", "Choose one"],
                ...variants.map((each) => [each.sku, variantLabel(each)] as const),
              ]}
            />
            <label>
              Quantity{" "}
              <input
                name="quantity"
                inputmode="numeric"
                value={visit.form.get("quantity") ?? "1"}
              />
            </label>
            <button type="submit">Add to cart</button>
          </PostForm>
        </section>
      </div>
    </Frame>
  );
}
