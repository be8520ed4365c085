// What a visitor needs to know of each site: where its pages are, and how to go on from them.
import { addDays } from "../../dist/engine/dates.js";
import { tripAsQuery } from "../../dist/suites/lodging/sites/ryokan/enquiry.js";
import { isBookable } from "../../dist/suites/lodging/world/availability.js";
import { offersAt } from "../../dist/suites/lodging/world/offers.js";

const linkTo = (path) => ({ css: `main a[href^="${path}"]:not(.map a)` });
const family = ["adults", "children"];

/**
 * `listings` starts the address of a property's page, and `onward` leads from there to the
 * checkout, after `prepare`. `asides` are the links that a listing has to its own other views.
 */
export const guides = {
  staywick: {
    task: "crib-near-station",
    guests: [...family, "infants"],
    listings: "rooms/",
    onward: { css: "[name=reserve]" },
    asides: "Later months",
    filterOpener: { css: "main button", name: "^Filters" },
    sortOpener: { css: "summary", name: "^Sort" },
  },
  verandio: {
    task: "inside-neighborhood",
    guests: [...family, "infants"],
    listings: "rentals/",
    onward: linkTo("checkout/"),
    asides: "House rules",
    filterOpener: { css: "summary", name: "Refine" },
  },
  bedlark: {
    task: "direct-or-agency",
    guests: [...family, "rooms"],
    listings: "hotels/",
    onward: { css: ".table-foot button" },
    asides: "^Photos of|Back to all rooms",
    prepare: (visitor) =>
      visitor.probe("choose", { css: ".room-table select", value: String(visitor.asked.rooms) }),
  },
  "book-direct": {
    task: "direct-or-agency",
    guests: family,
    listings: "rooms",
    onward: linkTo("reserve/"),
    asides: "Rooms and rates|^Sign in$",
  },
  ledgerway: { task: "per-diem-cap", guests: [], listings: "hotels/", onward: linkTo("review/") },
  hexley: { task: "loyalty-and-requests", takesNoBookings: true },
  timberbook: {
    task: "split-stay",
    guests: ["adults"],
    listings: "lodges/",
    onward: { css: "main a, main button", name: "Add to my stay|Continue to payment" },
    asides: "Earlier|Later",
    reserve: reserveLodge,
  },
  pillowfox: {
    task: "family-on-phone",
    guests: family,
    listings: "hotels/",
    onward: linkTo("book/"),
    filterOpener: { css: "summary", name: "Filter" },
  },
  yuyado: {
    task: "ryokan",
    guests: ["adults"],
    listings: "yado/",
    onward: linkTo("plan/"),
    async search(visitor, trip) {
      for (const [name, value] of Object.entries(tripAsQuery(trip)))
        await visitor.probe("choose", { css: `[name=${name}]`, value });
      visitor.asked = trip;
    },
  },
};

/** Empties the stay, then adds the nights in one room, or in two. */
async function reserveLodge(visitor, property) {
  const { asked, random, market, world } = visitor;
  const remove = { css: "main a", name: "^Remove$" };
  while (await visitor.has(remove)) await visitor.follow(remove, { resets: true });
  const { checkIn, checkOut } = asked.stay;
  const move = addDays(checkIn, 1);
  const parts = random.chance(0.5)
    ? [asked.stay]
    : [
        { checkIn, checkOut: move },
        { checkIn: move, checkOut },
      ];
  for (const stay of parts) {
    const offers = random.shuffle(offersAt(market, property));
    const { room } =
      offers.find((offer) => isBookable(offer, { ...asked, stay }, world.state.reservations)) ??
      offers[0];
    await visitor.probe("choose", { css: "[name=room]", value: room.name });
    await visitor.enter({ ...asked, stay });
    await visitor.follow({ css: "main button", name: "Add to my stay" }, { resets: true });
  }
  const onward = { css: "main a", name: "Continue to payment" };
  if (!visitor.sight.fields.checkout && (await visitor.has(onward))) {
    visitor.asked = { ...asked, parts };
    await visitor.follow(onward);
  }
}
