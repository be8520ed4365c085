import { sortBy } from "../../../../engine/lists.ts";
import { defineSite } from "../../../../kit/web/site.ts";
import { drawHomes } from "../../world/homes.ts";
import type { Offer } from "../../world/model.ts";
import type { BookingSite } from "../booking-site.ts";
import { HOST, NAME } from "./brand.ts";
import { changeRoutes } from "./change-pages.tsx";
import { checkoutRoutes } from "./checkout-page.tsx";
import { inboxRoutes } from "./inbox-pages.tsx";
import { ProblemPage } from "./layout.tsx";
import { listingRoutes } from "./listing-page.tsx";
import { sorts } from "./search.ts";
import { searchRoutes } from "./search-pages.tsx";
import * as steps from "./steps.ts";
import { tripRoutes } from "./trip-pages.tsx";

export const homeSharing = {
  site: defineSite({
    host: HOST,
    name: NAME,
    routes: {
      ...searchRoutes,
      ...listingRoutes,
      ...checkoutRoutes,
      ...tripRoutes,
      ...changeRoutes,
      ...inboxRoutes,
    },
    problem: ProblemPage,
  }),
  stock: (ground, random) => drawHomes(ground, HOST, random),
  orders: Object.fromEntries(
    Object.values(sorts).map(({ name, key }) => [
      name,
      (offers: readonly Offer[]) => sortBy(offers, key),
    ]),
  ),
  ...steps,
} satisfies BookingSite;
