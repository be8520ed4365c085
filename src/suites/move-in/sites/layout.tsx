import type { Child } from "hono/jsx";
import { sum } from "../../../engine/lists.ts";
import { href } from "../../../kit/web/href.ts";
import { Alert, Document, Icon } from "../../../kit/web/markup.tsx";
import type { Html, Routes, Visit } from "../../../kit/web/site.ts";
import { type Brand, linesAt } from "../world/market.ts";
import type { Line, Setting, State } from "../world/model.ts";
import { Sketch } from "./sketches.tsx";

export type ShopVisit = Visit<Setting, State>;
export type ShopRoutes = Routes<Setting, State>;

export function cartAt({ host }: Brand, { world }: ShopVisit): Line[] {
  return linesAt(world.setting, host, world.state.cart);
}

export function unitsInCart(brand: Brand, visit: ShopVisit): number {
  return sum(cartAt(brand, visit).map(({ quantity }) => quantity));
}

interface FrameProps {
  readonly brand: Brand;
  readonly visit: ShopVisit;
  readonly title: string;
  /** A line under the title. A page that has one opens with a banner. */
  readonly lead?: string;
  readonly error?: string;
  readonly children?: Child;
}

export function Frame({ brand, visit, title, lead, error, children }: FrameProps): Html {
  return (
    <Document request={visit} title={`${title} | ${brand.name}`} bundle="furniture-shop">
      <div class={`shop shop-${brand.code.toLowerCase()}`}>
        <header>
          <a class="logo" href={href("/")}>
            {brand.name}
          </a>
          <search>
            <form action={href("/search")} autocomplete="off">
              <input
                name="q"
                aria-label="Search"
                placeholder="Product or SKU"
                value={visit.query.get("q") ?? ""}
              />
              <button type="submit" aria-label="Find">
                <Icon name="search" />
              </button>
            </form>
          </search>
          <nav>
            {visit.world.setting.vansFullAt && (
              <a href={href("/delivery")}>
                <Icon name="clock" />
                Delivery
              </a>
            )}
            <a href={href("/orders")}>
              <Icon name="truck" />
              Orders
            </a>
            <a href={href("/cart")}>
              <Icon name="shopping-cart" />
              {`Cart (${unitsInCart(brand, visit)})`}
            </a>
          </nav>
        </header>
        <main>
          {lead ? (
            <div class="banner">
              <h1>{title}</h1>
              <p>{lead}</p>
              <div>
                {(["bookcase", "armchair", "nightstand"] as const).map((kind) => (
                  <Sketch kind={kind} />
                ))}
              </div>
            </div>
          ) : (
            <h1>{title}</h1>
          )}
          {error && <Alert>{error}</Alert>}
          {children}
        </main>
      </div>
    </Document>
  );
}
