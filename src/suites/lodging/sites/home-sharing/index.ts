import { defineSite } from "../../../../kit/web/site.ts";
import { drawHomes } from "../../world/homes.ts";
import type { BookingSite } from "../booking-site.ts";
import { problemPage } from "../parts/manage.tsx";
import { photoRoutes } from "../parts/photos.tsx";
import { ordersOf } from "../parts/search.ts";
import { openFromResults } from "../parts/search-controls.tsx";
import { HOST, ledger, NAME } from "./brand.ts";
import { catalogue } from "./catalogue.ts";
import { changeRoutes } from "./change-pages.tsx";
import { checkoutRoutes } from "./checkout-page.tsx";
import { inboxRoutes } from "./inbox-pages.tsx";
import { Layout } from "./layout.tsx";
import { listingRoutes } from "./listing-page.tsx";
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
      ...photoRoutes(HOST),
    },
    problem: problemPage(Layout, "Start a new search"),
  }),
  ledger,
  stock: (ground, random) => drawHomes(ground, HOST, random),
  orders: ordersOf(catalogue),
  open: openFromResults,
  ...steps,
} satisfies BookingSite;
