import { defineSite, page } from "../../../../kit/web/site.ts";
import { amenitiesFoundIn } from "../../world/amenities.ts";
import { drawHotels, offerTitle } from "../../world/hotels.ts";
import { partyOf } from "../../world/party.ts";
import { completeCheckout } from "../parts/checkout.tsx";
import { enterDetails } from "../parts/detail-fields.tsx";
import { problemPage } from "../parts/manage.tsx";
import { manageRoutes } from "../parts/order-pages.tsx";
import { photoRoutes } from "../parts/photos.tsx";
import { applyFilters, openFromResults } from "../parts/search-controls.tsx";
import { enterTrip } from "../parts/trip-fields.tsx";
import { defineSearchSite } from "../search-site.ts";
import { HOST, ledger, NAME } from "./brand.ts";
import { catalogue, roomRange } from "./catalogue.ts";
import { ageFields, agesAsDetails, ChildrenAges, checkoutRoutes } from "./checkout-page.tsx";
import { HotelPage } from "./hotel-page.tsx";
import { Layout } from "./layout.tsx";
import { reader } from "./reader.ts";
import { appGuests, searchRoutes } from "./search-pages.tsx";

export const phoneApp = defineSearchSite({
  site: defineSite({
    host: HOST,
    name: NAME,
    routes: {
      ...searchRoutes,
      "GET /hotels/:id": (visit) => page(HotelPage({ visit })),
      ...checkoutRoutes,
      ...manageRoutes({
        ...ledger,
        host: HOST,
        noun: "booking",
        listTitle: "Trips",
        Layout,
        extras: ChildrenAges,
      }),
      ...photoRoutes(HOST),
    },
    problem: problemPage(Layout, "Explore"),
  }),
  ledger,
  stock: (locality, random) => drawHotels(locality, HOST, random, roomRange),
  catalogue,
  reader,
  checkouts: /^\/book\//,
  shows: {
    stars: "results",
    rating: "results",
    reviews: "results",
    total: "results",
    amenities: "listing",
    room: "listing",
    beds: "listing",
    meals: "listing",
    refundable: "listing",
    freeHours: "listing",
  },
  amenities: amenitiesFoundIn("hotels"),
  takes: partyOf({ adults: 2, children: 2 }),
  payment: "card",
  agesAsDetails,

  async find(browser, { city, trip, filters, order }) {
    await browser.visit(HOST);
    await browser.fill("Where to", city);
    await enterTrip(browser, trip, appGuests);
    await browser.click("button", "Search");
    await applyFilters(browser, catalogue, filters, { show: "Filter", apply: "Show results" });
    if (order) await browser.click("link", order);
  },
  open: openFromResults,
  reserve: (browser, offer) => browser.click("link", `Choose ${offerTitle(offer)}`),
  async pay(browser, checkout) {
    await enterDetails(browser, ageFields(checkout.party ?? { children: 0 }), checkout.details);
    await completeCheckout(browser, checkout, /^Pay /, "Your booking is confirmed");
  },
});
