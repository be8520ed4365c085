// How scripts work this site, on any interface.
import type { Pilot } from "../../../../engine/script.ts";
import { amenities } from "../../world/amenities.ts";
import type { Card, Market, Offer, Trip } from "../../world/model.ts";
import type { Narrowing } from "../booking-site.ts";
import { enterCard } from "../parts/card-fields.tsx";
import { enterTrip } from "../parts/trip-fields.tsx";
import { HOST } from "./brand.ts";

export async function search(
  browser: Pilot,
  market: Market,
  trip: Trip,
  { amenities: wanted = [], order }: Narrowing = {},
): Promise<void> {
  await browser.visit(HOST);
  await browser.fill("Where", market.streets.city.name);
  await enterTrip(browser, trip);
  await browser.click("button", "Search");
  if (wanted.length > 0) {
    await browser.click("button", "Filters");
    for (const amenity of wanted) await browser.click("checkbox", amenities[amenity].name);
    await browser.click("button", "Show stays");
  }
  if (order) {
    await browser.click("button", /Sort: /);
    await browser.click("link", order);
  }
}

export async function open(browser: Pilot, { property }: Offer): Promise<void> {
  while (!(await browser.names("link")).includes(property.name))
    await browser.click("link", "Next");
  await browser.click("link", property.name);
}

export function lookAtMap(browser: Pilot): Promise<void> {
  return browser.look(/^Map of/);
}

export function reserve(browser: Pilot): Promise<void> {
  return browser.click("button", "Reserve");
}

export async function pay(browser: Pilot, card: Card): Promise<void> {
  await enterCard(browser, card);
  await browser.click("button", /^Pay /);
  await browser.expect("Your reservation is confirmed");
}

export async function bookStay(
  browser: Pilot,
  offer: Offer,
  trip: Trip,
  card: Card,
): Promise<void> {
  await search(browser, offer.market, trip);
  await open(browser, offer);
  await reserve(browser);
  await pay(browser, card);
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
