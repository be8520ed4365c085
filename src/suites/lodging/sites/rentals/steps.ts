// How scripts work this site, on any interface.

import type { Pilot } from "../../../../engine/script.ts";
import type { Checkout } from "../booking-site.ts";
import { completeCheckout } from "../parts/checkout.tsx";
import { enterDetails } from "../parts/detail-fields.tsx";
import { applyFilters } from "../parts/search-controls.tsx";
import { enterTrip } from "../parts/trip-fields.tsx";
import type { Enquiry } from "../search-site.ts";
import { HOST } from "./brand.ts";
import { catalogue } from "./catalogue.ts";
import { questionnaire } from "./questionnaire.ts";

export async function find(browser: Pilot, { city, trip, filters, order }: Enquiry): Promise<void> {
  await browser.visit(HOST);
  await browser.fill("Town or city", city);
  await enterTrip(browser, trip);
  await browser.click("button", "Find rentals");
  await applyFilters(browser, catalogue, filters, {
    show: "Refine",
    apply: "Update results",
  });
  if (order) await browser.click("link", order);
}

export function lookAtMap(browser: Pilot): Promise<void> {
  return browser.look(/^Map of/);
}

export function openHouseRules(browser: Pilot): Promise<void> {
  return browser.click("link", "House rules");
}

export async function lookAtSpeedTest(browser: Pilot): Promise<void> {
  await browser.click("button", "Internet");
  await browser.look("The host’s speed test");
}

export function reserve(browser: Pilot): Promise<void> {
  return browser.click("link", /^Continue to/);
}

/** A long stay takes answers to the host's questions, and no card. */
export async function pay(browser: Pilot, checkout: Checkout): Promise<void> {
  const { total, details } = checkout;
  if (!details)
    return completeCheckout(browser, checkout, "Agree and pay", "Your stay is confirmed");
  await enterDetails(browser, questionnaire, details);
  await completeCheckout(browser, { total }, "Send request", "has been sent to the host");
}
