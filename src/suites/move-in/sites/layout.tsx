import type { Child } from "hono/jsx";
import { sum } from "../../../engine/lists.ts";
import { href } from "../../../kit/web/href.ts";
import { Alert, Document, Icon } from "../../../kit/web/markup.tsx";
import type { Html, Routes, Visit } from "../../../kit/web/site.ts";
import { type Brand, linesAt } from "../world/market.ts";
import type { Line, Setting, State } from "../world/model.ts";

export type ShopVisit = Visit<Setting, State>;
export type ShopRoutes = Routes<Setting, State>;

export function cartAt({ host }: Brand, { world }: ShopVisit): Line[] {
  return linesAt(world.setting, host, world.state.cart);
}

interface FrameProps {
  readonly brand: Brand;
  readonly visit: ShopVisit;
  readonly title: string;
  readonly error?: string;
  readonly children?: Child;
}

export function Frame({ brand, visit, title, error, children }: FrameProps): Html {
  const inCart = sum(cartAt(brand, visit).map(({ quantity }) => quantity));
  return (
    <Document request={visit} title={`${title} | ${brand.name}`} bundle="furniture-shop">
      <div class={`shop shop-${brand.code.toLowerCase()}`}>
        <header>
          <a class="logo" href={href("/")}>
            {brand.name}
          </a>
          <search>
            <form action={href("/search")}>
              <input name="q" aria-label="Search" value={visit.query.get("q") ?? ""} />
              <button type="submit" aria-label="Find">
                <Icon name="search" />
              </button>
            </form>
          </search>
          <nav>
            <a href={href("/orders")}>Orders</a>
            <a href={href("/cart")}>Cart ({inCart})</a>
          </nav>
        </header>
        <main>
          <h1>{title}</h1>
          {error && <Alert>{error}</Alert>}
          {children}
        </main>
      </div>
    </Document>
  );
}
