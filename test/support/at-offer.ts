import { enterCard } from "../../src/suites/lodging/sites/parts/card-fields.tsx";
import { offerTitle } from "../../src/suites/lodging/world/hotels.ts";
import { asQuery, visiting } from "./lodging.ts";

export const roomy = ({ room }) => room.sleeps > 1;
export const plentiful = (offer) => roomy(offer) && offer.room.units > 1;
export const oneRoom = (offer) => (browser) => browser.choose(`Rooms: ${offerTitle(offer)}`, "1");

/** Each site's page for an offer, the way on from it, and the button that pays. */
export const ways = {
  staywick: ({ property }) => [`/rooms/${property.id}`, ["button", "Reserve"], /^Pay /],
  verandio: ({ property }) => [`/rentals/${property.id}`, ["link", /^Continue/], "Agree and pay"],
  bedlark: (offer) => [
    `/hotels/${offer.property.id}`,
    ["button", "Reserve"],
    /^Complete/,
    oneRoom(offer),
  ],
  "book-direct": (offer) => ["/rooms", ["link", `Book ${offerTitle(offer)}`], "Reserve this room"],
  ledgerway: (offer) => [
    `/hotels/${offer.property.id}`,
    ["link", `Select ${offerTitle(offer)}`],
    "Confirm booking",
  ],
  pillowfox: (offer) => [
    `/hotels/${offer.property.id}`,
    ["link", `Choose ${offerTitle(offer)}`],
    /^Pay /,
  ],
};

export async function atOffer(site, suits = roomy) {
  const visit = await visiting(site);
  const { browser, offers, setting } = visit;
  const offer = offers.find(suits) ?? offers.find(roomy);
  const [path, onward, button, choose] = ways[site](offer);
  const trip = visit.tripFor(offer, 1);
  await visit.open(`${path}?${asQuery(trip)}`);
  return {
    ...visit,
    offer,
    trip,
    async reserve() {
      await choose?.(browser);
      await browser.click(...onward);
    },
    async pay() {
      if (site !== "ledgerway") await enterCard(browser, setting.card);
      await browser.click("button", button);
    },
  };
}
