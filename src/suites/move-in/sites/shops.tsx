import { defineSite } from "../../../kit/web/site.ts";
import { BRANDS } from "../world/market.ts";
import { catalogRoutes } from "./catalog-pages.tsx";
import { Frame } from "./layout.tsx";
import { orderRoutes } from "./order-pages.tsx";

export const shops = BRANDS.map((brand) =>
  defineSite({
    host: brand.host,
    name: brand.name,
    routes: { ...catalogRoutes(brand), ...orderRoutes(brand) },
    problem: (visit, error) => <Frame {...{ brand, visit, error }} title="Sorry" />,
  }),
);
