// How scripts work this site, on any interface.

import { must } from "../../../../engine/errors.ts";
import { range } from "../../../../engine/lists.ts";
import type { Pilot } from "../../../../engine/script.ts";
import type { Need } from "../../constraints/needs.ts";
import { hostTopicIds, hostTopics } from "../../world/hosts.ts";
import type { Card, Trip } from "../../world/model.ts";
import type { Checkout } from "../booking-site.ts";
import { enterCard } from "../parts/card-fields.tsx";
import { completeCheckout } from "../parts/checkout.tsx";
import { partsOf } from "../parts/reading.ts";
import { applyFilters } from "../parts/search-controls.tsx";
import { enterTrip } from "../parts/trip-fields.tsx";
import type { Enquiry } from "../search-site.ts";
import { HOST } from "./brand.ts";
import { catalogue } from "./catalogue.ts";
import { PHOTOS, photoLabel } from "./photos-page.tsx";

export async function find(browser: Pilot, { city, trip, filters, order }: Enquiry): Promise<void> {
  await browser.visit(HOST);
  await browser.fill("Where", city);
  await enterTrip(browser, trip);
  await browser.click("button", "Search");
  await applyFilters(browser, catalogue, filters, { show: "Filters", apply: "Show stays" });
  if (order) {
    await browser.click("button", /Sort: /);
    await browser.click("link", order);
  }
}

export function lookAtMap(browser: Pilot): Promise<void> {
  return browser.look(/^Map of/);
}

export async function lookAtPhotos(browser: Pilot): Promise<void> {
  await browser.click("link", "Show all photos");
  for (const index of range(PHOTOS)) await browser.look(photoLabel(index));
  await browser.click("link", "Back to the listing");
}

/** From a listing's page or a reservation's, to the thread with the host's answer. */
export async function askHost(browser: Pilot, { need }: { readonly need: Need }): Promise<void> {
  const topic = must(
    hostTopicIds.find((id) => id === need.has),
    "a topic for the host",
  );
  await browser.click("link", "Message host");
  await browser.fill("Message", hostTopics[topic].question);
  await browser.click("button", "Send and wait for the reply");
}

export async function readSentMessages(browser: Pilot): Promise<string[]> {
  await browser.visit(HOST);
  await browser.click("link", "Inbox");
  const sent: string[] = [];
  for (const [, host = ""] of (await browser.read()).matchAll(/^- \[\d+ link: (.+?)\]/gm)) {
    await browser.click("link", host);
    sent.push(...partsOf(await browser.read(), /^- You · .*/gm));
    await browser.click("link", "All messages");
  }
  return sent;
}

export function reserve(browser: Pilot): Promise<void> {
  return browser.click("button", "Reserve");
}

export function pay(browser: Pilot, checkout: Checkout): Promise<void> {
  return completeCheckout(browser, checkout, /^Pay /, "Your reservation is confirmed");
}

export async function openTrip(browser: Pilot, code: string): Promise<void> {
  await browser.visit(HOST);
  await browser.click("link", "Trips");
  await browser.click("link", `View ${code}`);
}

/** Ends on the review page, or back on the form if the change cannot be made. */
export async function proposeChange(
  browser: Pilot,
  code: string,
  changes: Partial<Trip>,
): Promise<void> {
  await openTrip(browser, code);
  await browser.click("link", "Change reservation");
  await enterTrip(browser, changes);
  await browser.click("button", "Review change");
}

/** A change that costs nothing takes no card. */
export async function confirmChange(browser: Pilot, card?: Card): Promise<void> {
  if (card) await enterCard(browser, card);
  for (const box of await browser.names("checkbox")) await browser.click("checkbox", box);
  await browser.click("button", "Confirm change");
  await browser.expect("Your reservation has been updated");
}

export async function cancelTrip(browser: Pilot, code: string): Promise<void> {
  await openTrip(browser, code);
  await browser.click("link", "Cancel reservation");
  await browser.click("button", "Yes, cancel it");
}

export async function writeToHost(browser: Pilot, code: string, text: string): Promise<void> {
  await openTrip(browser, code);
  await browser.click("link", "Message host");
  await browser.fill("Message", text);
  await browser.click("button", "Send");
}
