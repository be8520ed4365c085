import { defineSite } from "../../../../kit/web/site.ts";
import type { BookingSite } from "../booking-site.ts";
import { problemPage } from "../parts/manage.tsx";
import { manageRoutes } from "../parts/order-pages.tsx";
import { photoRoutes } from "../parts/photos.tsx";
import { ordersOf } from "../parts/search.ts";
import { openFromResults } from "../parts/search-controls.tsx";
import { HOST, ledger, NAME } from "./brand.ts";
import { catalogue } from "./catalogue.ts";
import { checkoutRoutes } from "./checkout-page.tsx";
import { Layout } from "./layout.tsx";
import { rentalRoutes } from "./rental-page.tsx";
import { searchRoutes } from "./search-pages.tsx";
import * as steps from "./steps.ts";
import { drawRentals } from "./stock.ts";

const desk = { ...ledger, host: HOST, noun: "stay", listTitle: "Your stays", Layout };

export const rentals = {
  site: defineSite({
    host: HOST,
    name: NAME,
    routes: {
      ...searchRoutes,
      ...rentalRoutes,
      ...checkoutRoutes,
      ...manageRoutes(desk),
      ...photoRoutes(HOST),
    },
    problem: problemPage(Layout, "Look for a rental"),
  }),
  ledger,
  stock: drawRentals,
  orders: ordersOf(catalogue),
  open: openFromResults,
  ...steps,
} satisfies BookingSite;
