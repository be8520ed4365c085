import type { Pilot } from "../../../../engine/script.ts";
import { defineSite } from "../../../../kit/web/site.ts";
import type { Card, Offer, Trip } from "../../world/model.ts";
import { type Album, arranged, bedroomOf } from "../parts/albums.ts";
import { completeCheckout } from "../parts/checkout.tsx";
import { problemPage } from "../parts/manage.tsx";
import { manageRoutes } from "../parts/order-pages.tsx";
import { photoRoutes } from "../parts/photos.tsx";
import { enterTrip } from "../parts/trip-fields.tsx";
import { type Part, totalFor } from "./basket.ts";
import { HOST, ledger, NAME } from "./brand.ts";
import { Layout } from "./layout.tsx";
import { lodgeGuests, lodgeRoutes } from "./lodge-pages.tsx";
import { planRoutes } from "./plan-pages.tsx";

const album: Album = ({ property }, turn) =>
  arranged(
    [{ kind: "exterior", building: "lodge" }, { kind: "living-room" }],
    turn,
    bedroomOf(property.rooms[0]?.bedrooms[0]),
  );

async function lookAtChart(browser: Pilot, { property }: Offer, trip: Trip): Promise<void> {
  await browser.visit(HOST);
  await browser.click("link", property.name);
  await enterTrip(browser, trip, lodgeGuests);
  await browser.click("button", "See availability");
  await browser.look(/^Availability chart/);
}

/** From anywhere to the page where the parts are paid for. */
async function choose(
  browser: Pilot,
  at: Offer,
  trip: Trip,
  parts: readonly Part[],
): Promise<void> {
  await lookAtChart(browser, at, trip);
  for (const { offer, stay } of parts) {
    await browser.choose("Room", offer.room.name);
    await enterTrip(browser, { stay });
    await browser.click("button", "Add to my stay");
  }
  await browser.click("link", "Continue to payment");
}

export const lodge = {
  site: defineSite({
    host: HOST,
    name: NAME,
    routes: {
      ...lodgeRoutes,
      ...planRoutes,
      ...manageRoutes({
        ...ledger,
        host: HOST,
        noun: "reservation",
        listTitle: "Reservations",
        Layout,
      }),
      ...photoRoutes(HOST, album),
    },
    problem: problemPage(Layout, "See our lodges"),
  }),
  lookAtChart,
  choose,

  /** Makes one reservation of all the parts. */
  async book(
    browser: Pilot,
    at: Offer,
    trip: Trip,
    parts: readonly Part[],
    card: Card,
  ): Promise<void> {
    await choose(browser, at, trip, parts);
    const total = totalFor(parts, trip.party, at);
    await completeCheckout(
      browser,
      { card, total },
      "Pay and reserve",
      "Your reservation is confirmed",
    );
  },
};
