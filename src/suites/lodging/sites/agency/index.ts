import { defineSite } from "../../../../kit/web/site.ts";
import { amenitiesFoundIn } from "../../world/amenities.ts";
import { drawHotels } from "../../world/hotels.ts";
import { partyOf } from "../../world/party.ts";
import { problemPage } from "../parts/manage.tsx";
import { manageRoutes } from "../parts/order-pages.tsx";
import { photoRoutes } from "../parts/photos.tsx";
import { openFromResults } from "../parts/search-controls.tsx";
import { defineSearchSite } from "../search-site.ts";
import { HOST, ledger, NAME } from "./brand.ts";
import { catalogue } from "./catalogue.ts";
import { checkoutRoutes } from "./checkout-page.tsx";
import { hotelRoutes } from "./hotel-page.tsx";
import { Layout } from "./layout.tsx";
import { reader } from "./reader.ts";
import { searchRoutes } from "./search-pages.tsx";
import * as steps from "./steps.ts";

export const agency = defineSearchSite({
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
  stock: (locality, random) => drawHotels(locality, HOST, random),
  catalogue,
  reader,
  checkouts: /\/checkout$/,
  quotesReviews: true,
  shows: {
    stars: "results",
    rating: "results",
    reviews: "results",
    distance: "results",
    refundable: "results",
    nightly: "results",
    total: "results",
    amenities: "listing",
    checkIn: "listing",
    checkOut: "listing",
    walk: "listing",
    room: "listing",
    beds: "listing",
    fixture: "listing",
    meals: "listing",
    freeHours: "listing",
  },
  closerLooks: { walk: steps.lookAtMap, fixture: steps.lookAtBathroom },
  amenities: amenitiesFoundIn("hotels"),
  takes: partyOf({ adults: 2 }),
  payment: "card",
  open: openFromResults,
  ...steps,
});
