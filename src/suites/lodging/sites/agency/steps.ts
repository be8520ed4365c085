// How scripts work this site, on any interface.

import { groupBy } from "../../../../engine/lists.ts";
import type { Pilot } from "../../../../engine/script.ts";
import { MAX_ROOMS_AN_ORDER } from "../../world/commands.ts";
import type { Offer } from "../../world/model.ts";
import type { Checkout } from "../booking-site.ts";
import { completeCheckout } from "../parts/checkout.tsx";
import { enterDetails } from "../parts/detail-fields.tsx";
import { applyFilters } from "../parts/search-controls.tsx";
import { enterTrip, hotelGuests } from "../parts/trip-fields.tsx";
import type { Enquiry } from "../search-site.ts";
import { HOST } from "./brand.ts";
import { catalogue } from "./catalogue.ts";
import { leadGuestFields, roomGuestFields } from "./guest-fields.ts";
import { photosLabel, quantityLabel } from "./room-table.tsx";

export async function find(
  browser: Pilot,
  { city, trip, filters, near, order }: Enquiry,
): Promise<void> {
  await browser.visit(HOST);
  await browser.fill("Destination", near?.name ?? city);
  await enterTrip(browser, trip, hotelGuests);
  await browser.click("button", "Search");
  await applyFilters(browser, catalogue, filters, { apply: "Apply filters" });
  if (order) await browser.click("link", order);
}

export async function lookAtMap(browser: Pilot): Promise<void> {
  if ((await browser.names("link")).includes("Nearest")) await browser.click("button", "Show map");
  await browser.look(/^Map of/);
}

/** From a hotel's page, and back to it. */
export async function lookAtBathroom(
  browser: Pilot,
  { room }: { readonly room: string },
): Promise<void> {
  await browser.click("link", photosLabel(room));
  await browser.look("The bathroom");
  await browser.click("link", "Back to all rooms");
}

/** Takes an offer for each room wanted. */
export async function reserve(browser: Pilot, ...rooms: readonly Offer[]): Promise<void> {
  for (const [label, alike] of groupBy(rooms, quantityLabel))
    await browser.choose(label, String(alike.length));
  await browser.click("button", "Reserve");
}

export async function pay(browser: Pilot, checkout: Checkout): Promise<void> {
  await enterDetails(
    browser,
    [...leadGuestFields(), ...roomGuestFields(MAX_ROOMS_AN_ORDER)],
    checkout.details,
  );
  if (!checkout.card) await browser.click("radio", "Pay at the property");
  await completeCheckout(browser, checkout, /^Complete booking/, "Your booking is confirmed");
}

export async function openBooking(browser: Pilot, code: string): Promise<void> {
  await browser.visit(HOST);
  await browser.click("link", "My bookings");
  await browser.click("link", `View ${code}`);
}

export async function cancelBooking(browser: Pilot, code: string): Promise<void> {
  await openBooking(browser, code);
  await browser.click("link", "Cancel booking");
  await browser.click("button", "Yes, cancel it");
}
