import type { Site } from "../../../engine/site.ts";
import { defineSite } from "../../../kit/web/site.ts";
import { BRANDS } from "../world/market.ts";
import type { Setting, State } from "../world/model.ts";
import { PAGE_SECONDS } from "../world/vans.ts";
import { catalogRoutes } from "./catalog-pages.tsx";
import { Frame } from "./layout.tsx";
import { orderRoutes } from "./order-pages.tsx";
import { vanRoutes } from "./van-pages.tsx";

/** Where the vans fill, each page moves the clock. Pictures and reloads are free. */
function timed(site: Site<Setting, State>): Site<Setting, State> {
  return {
    ...site,
    async respond(request, world) {
      const reply = await site.respond(request, world);
      if (world.setting.vansFullAt && reply.kind === "page" && !request.isRepeat)
        world.spend(PAGE_SECONDS);
      return reply;
    },
  };
}

export const shops = BRANDS.map((brand) =>
  timed(
    defineSite({
      host: brand.host,
      name: brand.name,
      routes: { ...catalogRoutes(brand), ...orderRoutes(brand), ...vanRoutes(brand) },
      problem: (visit, error) => <Frame {...{ brand, visit, error }} title="Sorry" />,
    }),
  ),
);
