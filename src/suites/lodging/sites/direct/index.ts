import type { Pilot } from "../../../../engine/script.ts";
import { defineSite } from "../../../../kit/web/site.ts";
import { offerTitle } from "../../world/hotels.ts";
import type { Offer, Setting, Trip } from "../../world/model.ts";
import type { Checkout } from "../booking-site.ts";
import { completeCheckout } from "../parts/checkout.tsx";
import { problemPage } from "../parts/manage.tsx";
import { manageRoutes } from "../parts/order-pages.tsx";
import { photoRoutes } from "../parts/photos.tsx";
import { enterTrip, hotelGuests } from "../parts/trip-fields.tsx";
import { HOST, ledger, NAME } from "./brand.ts";
import { guestRoutes } from "./guest-pages.tsx";
import { Layout } from "./layout.tsx";
import { roomRoutes } from "./room-pages.tsx";

/** The site of whichever hotel has rates with this seller. */
export const direct = {
  site: defineSite({
    host: HOST,
    name: NAME,
    routes: {
      ...roomRoutes,
      ...guestRoutes,
      ...manageRoutes({ ...ledger, host: HOST, noun: "reservation", listTitle: "My stay", Layout }),
      ...photoRoutes(HOST),
    },
    problem: problemPage(Layout, "Back to the hotel"),
  }),

  async signIn(browser: Pilot, { traveller, password }: Setting): Promise<void> {
    await browser.visit(HOST);
    await browser.click("link", "Sign in");
    await browser.fill("Email", traveller.email);
    await browser.fill("Password", password);
    await browser.click("button", "Sign in");
  },
  /** From anywhere to the page that gives the offer's total. */
  async reserve(browser: Pilot, offer: Offer, trip: Trip): Promise<void> {
    await browser.visit(HOST);
    await enterTrip(browser, trip, hotelGuests);
    await browser.click("button", "Check rates");
    await browser.click("link", `Book ${offerTitle(offer)}`);
  },
  pay: (browser: Pilot, checkout: Checkout): Promise<void> =>
    completeCheckout(browser, checkout, "Reserve this room", "Your reservation is confirmed"),
};
