import { defineSite } from "../../../../kit/web/site.ts";
import { amenitiesFoundIn } from "../../world/amenities.ts";
import { partyOf } from "../../world/party.ts";
import { problemPage } from "../parts/manage.tsx";
import { manageRoutes } from "../parts/order-pages.tsx";
import { photoRoutes } from "../parts/photos.tsx";
import { openFromResults } from "../parts/search-controls.tsx";
import { defineSearchSite } from "../search-site.ts";
import { HOST, ledger, NAME } from "./brand.ts";
import { catalogue } from "./catalogue.ts";
import { checkoutRoutes } from "./checkout-page.tsx";
import { Layout } from "./layout.tsx";
import { reader } from "./reader.ts";
import { rentalRoutes } from "./rental-page.tsx";
import { searchRoutes } from "./search-pages.tsx";
import * as steps from "./steps.ts";
import { drawRentals } from "./stock.ts";

const desk = { ...ledger, host: HOST, noun: "stay", listTitle: "Your stays", Layout };

export const rentals = defineSearchSite({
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
  catalogue,
  reader,
  checkouts: /^\/checkout\//,
  quotesReviews: true,
  shows: {
    kind: "results",
    bedrooms: "results",
    rating: "results",
    refundable: "results",
    total: "results",
    amenities: "listing",
    bedPlaces: "listing",
    neighborhoods: "listing",
    checkIn: "listing",
    checkOut: "listing",
    quietFrom: "listing",
    petKilos: "listing",
    wifiMbps: "listing",
    nightly: "listing",
    cleaningFee: "listing",
  },
  closerLooks: {
    neighborhoods: steps.lookAtMap,
    wifiMbps: steps.lookAtSpeedTest,
    checkIn: steps.openHouseRules,
    checkOut: steps.openHouseRules,
    quietFrom: steps.openHouseRules,
    petKilos: steps.openHouseRules,
  },
  amenities: amenitiesFoundIn("homes"),
  takes: partyOf({ adults: 16, children: 10, infants: 5, pets: 3 }),
  payment: "card",
  open: openFromResults,
  ...steps,
});
