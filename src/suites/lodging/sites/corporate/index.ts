import { defineSite, page } from "../../../../kit/web/site.ts";
import { amenitiesFoundIn } from "../../world/amenities.ts";
import { offerTitle } from "../../world/hotels.ts";
import { partyOf } from "../../world/party.ts";
import { completeCheckout } from "../parts/checkout.tsx";
import { problemPage } from "../parts/manage.tsx";
import { manageRoutes } from "../parts/order-pages.tsx";
import { photoRoutes } from "../parts/photos.tsx";
import { applyFilters, openFromResults } from "../parts/search-controls.tsx";
import { enterTrip } from "../parts/trip-fields.tsx";
import { defineSearchSite } from "../search-site.ts";
import { HOST, ledger, NAME } from "./brand.ts";
import { catalogue } from "./catalogue.ts";
import { HotelPage } from "./hotel-page.tsx";
import { Layout } from "./layout.tsx";
import { reader } from "./reader.ts";
import { reviewRoutes } from "./review-page.tsx";
import { searchRoutes } from "./search-pages.tsx";
import { drawBusinessHotels } from "./stock.ts";

export const corporate = defineSearchSite({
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
  catalogue,
  reader,
  checkouts: /^\/review\//,
  shows: {
    stars: "results",
    rating: "results",
    distance: "results",
    refundable: "results",
    nightly: "results",
    amenities: "listing",
    room: "listing",
    meals: "listing",
    freeHours: "listing",
    total: "checkout",
  },
  amenities: amenitiesFoundIn("hotels"),
  takes: partyOf({ adults: 1 }),
  payment: "company account",

  async find(browser, { city, trip: { stay }, filters, near, order }) {
    await browser.visit(HOST);
    await browser.fill("Near", near?.name ?? city);
    await enterTrip(browser, { stay });
    await browser.click("button", "Find hotels");
    await applyFilters(browser, catalogue, filters, { apply: "Update results" });
    if (order) await browser.click("link", order);
  },
  open: openFromResults,
  reserve: (browser, offer) => browser.click("link", `Select ${offerTitle(offer)}`),
  pay: (browser, { total }) =>
    completeCheckout(browser, { total }, "Confirm booking", "Your booking is confirmed"),
});
