// A visitor on a lodging site, under text.
import { addDays } from "../../src/engine/dates.ts";
import { isBookable, todayIn } from "../../src/suites/lodging/world/availability.ts";
import { offersIn } from "../../src/suites/lodging/world/offers.ts";
import { partyOf } from "../../src/suites/lodging/world/party.ts";
import { nightsFrom } from "../../src/suites/lodging/world/stay.ts";
import { say, start, variant } from "./helpers.ts";

const tasks = {
  staywick: "crib-near-station",
  verandio: "inside-neighborhood",
  bedlark: "direct-or-agency",
  "book-direct": "direct-or-agency",
  ledgerway: "per-diem-cap",
  pillowfox: "family-on-phone",
  timberbook: "split-stay",
  yuyado: "ryokan",
};

export const asQuery = ({ stay, party }) =>
  `checkin=${stay.checkIn}&checkout=${stay.checkOut}&adults=${party.adults}`;

export async function visiting(site, { seed = "0", task = tasks[site] } = {}) {
  const chosen = variant(`lodging/${task}`, seed);
  const attempt = await start(chosen, { tap: { describe: () => "" } });
  const { setting, now } = chosen.world;
  const [market] = setting.markets;
  const browser = attempt.pilot((tool, args) => say(attempt, tool, args));
  const offers = offersIn(market).filter(
    ({ rate }) => rate.seller === `${site}.test` && !rate.isForMembers,
  );
  return {
    attempt,
    browser,
    chosen,
    setting,
    market,
    offers,
    read: () => say(attempt, "read", {}),
    booked: () =>
      attempt.web.world.state.reservations.filter(({ status }) => status !== "cancelled"),
    async open(path) {
      const view = await say(attempt, "open", { url: `https://${site}.test${path}` });
      await browser.see(view);
      return view;
    },
    /** A trip for which an offer is free, from so many days ahead. */
    tripFor(offer, adults, daysAhead = 10) {
      for (let day = daysAhead; ; day++) {
        const stay = nightsFrom(
          addDays(todayIn(market, now), day),
          Math.max(2, offer.room.minNights),
        );
        const trip = { stay, party: partyOf({ adults }) };
        if (isBookable(offer, trip)) return trip;
      }
    },
  };
}
