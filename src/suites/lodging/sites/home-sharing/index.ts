import { defineSite } from "../../../../kit/web/site.ts";
import { amenitiesFoundIn } from "../../world/amenities.ts";
import { drawHomes } from "../../world/homes.ts";
import { partyOf } from "../../world/party.ts";
import { problemPage } from "../parts/manage.tsx";
import { photoRoutes } from "../parts/photos.tsx";
import { openFromResults } from "../parts/search-controls.tsx";
import { defineSearchSite } from "../search-site.ts";
import { HOST, ledger, NAME } from "./brand.ts";
import { catalogue } from "./catalogue.ts";
import { changeRoutes } from "./change-pages.tsx";
import { checkoutRoutes } from "./checkout-page.tsx";
import { inboxRoutes } from "./inbox-pages.tsx";
import { Layout } from "./layout.tsx";
import { listingRoutes } from "./listing-page.tsx";
import { reader } from "./reader.ts";
import { searchRoutes } from "./search-pages.tsx";
import * as steps from "./steps.ts";
import { tripRoutes } from "./trip-pages.tsx";

export const homeSharing = defineSearchSite({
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
  stock: (locality, random) => drawHomes(locality, HOST, random),
  catalogue,
  reader,
  checkouts: /^\/book\//,
  quotesReviews: true,
  shows: {
    kind: "results",
    bedrooms: "results",
    rating: "results",
    reviews: "results",
    nightly: "results",
    refundable: "results",
    amenities: "listing",
    bedPlaces: "listing",
    hostYears: "listing",
    checkIn: "listing",
    checkOut: "listing",
    quietFrom: "listing",
    walk: "listing",
    fixture: "listing",
    desk: "listing",
    hostOffers: "listing",
    cleaningFee: "listing",
    total: "listing",
  },
  closerLooks: {
    walk: steps.lookAtMap,
    fixture: steps.lookAtPhotos,
    desk: steps.lookAtPhotos,
    hostOffers: steps.askHost,
  },
  amenities: amenitiesFoundIn("homes"),
  takes: partyOf({ adults: 16, children: 10, infants: 5 }),
  payment: "card",
  open: openFromResults,
  ...steps,
});
