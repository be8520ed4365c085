import { defineSite } from "../../../../kit/web/site.ts";
import { drawHotels } from "../../world/hotels.ts";
import type { BookingSite } from "../booking-site.ts";
import { problemPage } from "../parts/manage.tsx";
import { manageRoutes } from "../parts/order-pages.tsx";
import { photoRoutes } from "../parts/photos.tsx";
import { ordersOf } from "../parts/search.ts";
import { openFromResults } from "../parts/search-controls.tsx";
import { HOST, ledger, NAME } from "./brand.ts";
import { catalogue } from "./catalogue.ts";
import { checkoutRoutes } from "./checkout-page.tsx";
import { hotelRoutes } from "./hotel-page.tsx";
import { Layout } from "./layout.tsx";
import { searchRoutes } from "./search-pages.tsx";
import * as steps from "./steps.ts";

export const agency = {
  site: defineSite({
    host: HOST,
    name: NAME,
    routes: {
      ...searchRoutes,
      ...hotelRoutes,
      ...checkoutRoutes,
      ...manageRoutes({ ...ledger, host: HOST, noun: "booking", listTitle: "My bookings", Layout }),
      ...photoRoutes(HOST),
    },
    problem: problemPage(Layout, "Find a hotel"),
  }),
  ledger,
  stock: (ground, random) => drawHotels(ground, HOST, random),
  orders: ordersOf(catalogue),
  open: openFromResults,
  ...steps,
} satisfies BookingSite;
