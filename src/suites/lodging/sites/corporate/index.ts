import { defineSite, page } from "../../../../kit/web/site.ts";
import { offerTitle } from "../../world/hotels.ts";
import type { BookingSite } from "../booking-site.ts";
import { completeCheckout } from "../parts/checkout.tsx";
import { problemPage } from "../parts/manage.tsx";
import { manageRoutes } from "../parts/order-pages.tsx";
import { photoRoutes } from "../parts/photos.tsx";
import { ordersOf } from "../parts/search.ts";
import { applyFilters, openFromResults } from "../parts/search-controls.tsx";
import { enterTrip } from "../parts/trip-fields.tsx";
import { HOST, ledger, NAME } from "./brand.ts";
import { catalogue } from "./catalogue.ts";
import { HotelPage } from "./hotel-page.tsx";
import { Layout } from "./layout.tsx";
import { reviewRoutes } from "./review-page.tsx";
import { searchRoutes } from "./search-pages.tsx";
import { drawBusinessHotels } from "./stock.ts";

export const corporate: BookingSite = {
  site: defineSite({
    host: HOST,
    name: NAME,
    routes: {
      ...searchRoutes,
      "GET /hotels/:id": (visit) => page(HotelPage({ visit })),
      ...reviewRoutes,
      ...manageRoutes({ ...ledger, host: HOST, noun: "booking", listTitle: "Itineraries", Layout }),
      ...photoRoutes(HOST),
    },
    problem: problemPage(Layout, "Book a hotel"),
  }),
  ledger,
  stock: drawBusinessHotels,
  orders: ordersOf(catalogue),

  async search(browser, market, { stay }, { filters, near, order } = {}) {
    await browser.visit(HOST);
    await browser.fill("Near", (near ?? market.streets.city).name);
    await enterTrip(browser, { stay });
    await browser.click("button", "Find hotels");
    await applyFilters(browser, catalogue, filters, { apply: "Update results" });
    if (order) await browser.click("link", order);
  },
  open: openFromResults,
  reserve: (browser, offer) => browser.click("link", `Select ${offerTitle(offer)}`),
  pay: (browser, { total }) =>
    completeCheckout(browser, { total }, "Confirm booking", "Your booking is confirmed"),
};
