import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { addDays } from "../../src/engine/dates.ts";
import { sum } from "../../src/engine/lists.ts";
import { walk } from "../../src/kit/maps/walking.ts";
import { bookable } from "../../src/suites/lodging/constraints/problem.ts";
import { bookStay } from "../../src/suites/lodging/sites/booking-site.ts";
import { homeSharing } from "../../src/suites/lodging/sites/home-sharing/index.ts";
import { offersIn } from "../../src/suites/lodging/world/offers.ts";
import { partyOf } from "../../src/suites/lodging/world/party.ts";
import { isFreeToCancel } from "../../src/suites/lodging/world/policies.ts";
import { quoteFor } from "../../src/suites/lodging/world/pricing.ts";
import { nightsFrom } from "../../src/suites/lodging/world/stay.ts";
import { lost, played, refOf, say, seeded, start, variant } from "../support/helpers.ts";

const crib = variant("lodging/crib-near-station");
const {
  markets: [market],
  card,
  terms,
} = crib.world.setting;
const trip = { stay: terms.stay, party: terms.party };
const homes = bookable(market, trip);
const isRefundable = (offer) => isFreeToCancel(offer, trip.stay, crib.world.now);
const checkout = `/book/${homes[0].property.id}?checkin=2026-12-18&checkout=2026-12-21&adults=2`;

/** Posts a form straight to the site, as a second press of its button would. */
const post = ({ web }, path, fields) =>
  web.fetch({
    method: "POST",
    url: new URL(path, web.startUrl),
    cookie: web.cookie,
    form: new URLSearchParams({ ...fields, _csrf: web.csrfToken }),
  });

test("seed 0 is Kyoto in December, with 60 or more homes and a $700 cap", () => {
  expect(crib.errand.instructions.request).toMatch(
    /3 nights in Kyoto.*2 adults and 1 infant.*Dec 18, 2026.*10 minutes.*\$700/,
  );
  expect(market.properties.length).toBeGreaterThanOrEqual(60);
});

test("the key is the cheapest that brute force finds", async () => {
  for (const seed of ["0", "a", "b", "c", "d", "e"]) {
    const chosen = variant("lodging/crib-near-station", seed);
    const {
      markets: [city],
      terms: asked,
      card: theirs,
    } = chosen.world.setting;
    const totalOf = (offer) => quoteFor(offer, asked).total.minor;
    const [cheapest] = bookable(city, asked)
      .filter(
        ({ property }) =>
          property.amenities.includes("crib") &&
          walk(city.streets, property.at, city.streets.city.station.at).metres <=
            asked.minutes * 80,
      )
      .sort((a, b) => totalOf(a) - totalOf(b));
    expect(
      (
        await played(chosen, ({ browser }) =>
          bookStay(homeSharing, browser, cheapest, asked, theirs),
        )
      ).points,
    ).toBe(100);
  }
});

test("a quote's lines add up to its total", () => {
  const parties = fc
    .record({ adults: fc.integer({ min: 1, max: 6 }), infants: fc.nat(2), pets: fc.nat(2) })
    .map(partyOf);
  fc.assert(
    fc.property(
      fc.constantFrom(...offersIn(market)),
      fc.integer({ min: 1, max: 30 }),
      parties,
      (offer, nights, party) => {
        const stay = nightsFrom("2027-01-04", nights);
        const { lines, total } = quoteFor(offer, { stay, party });
        expect(sum(lines.map(({ amount }) => amount.minor))).toBe(total.minor);
        expect(quoteFor(offer, { stay, party: { ...party, infants: 0 } }).total).toEqual(total);
      },
    ),
    seeded,
  );
});

describe("paying", () => {
  test("twice with one form books and charges once", async () => {
    const attempt = await start(crib);
    const replies = await Promise.all(
      [1, 2].map(() => post(attempt, checkout, { ...card, ticket: "t" })),
    );
    expect(replies[1]).toEqual(replies[0]);
    expect((await post(attempt, checkout, { ...card, ticket: "another" })).html).toContain(
      "You already have a booking here",
    );
    expect((await say(attempt, "open", { url: replies[0].to })).match(/\| Booking/g)).toHaveLength(
      1,
    );
  });

  test("twice for one change charges once, and only the amount shown", async () => {
    const extend = variant("lodging/extend-if-free");
    const attempt = await start(extend);
    const { party } = extend.world.state.reservations.find(({ code }) => code === "STY-8812");
    const path = `/trips/STY-8812/change/review?checkin=2026-12-03&checkout=2026-12-07&adults=${party.adults}`;
    const agreed = (await say(attempt, "open", { url: path }))
      .match(/To pay now: (\S+)/)[1]
      .replace(/\D/g, "");
    expect((await post(attempt, path, { ...extend.world.setting.card, agreed: 1 })).html).toContain(
      "not the one you saw",
    );
    for (const _ of [1, 2]) await post(attempt, path, { ...extend.world.setting.card, agreed });
    await attempt.call("finish", { outcome: "extended" });
    expect((await attempt.grade()).solved).toBe(true);
  });

  test.each([
    [{ number: "4242 4242 4242 4242" }, /declined/],
    [{ securityCode: "0" }, /declined/],
    [{ number: "1234" }, /isn’t valid/],
    [{ expiry: "soon" }, /MM\/YY/],
  ])("with %j is refused, and can be tried again", async (wrong, message) => {
    const attempt = await start(crib);
    const form = await say(attempt, "open", { url: checkout });
    const pay = ({ number, expiry, securityCode }, view) =>
      say(attempt, "submit", {
        ref: refOf(view, "button: Pay"),
        fields: {
          [refOf(view, "field: Card")]: number,
          [refOf(view, "field: Expiry")]: expiry,
          [refOf(view, "field: Security")]: securityCode,
        },
      });
    const refused = await pay({ ...card, ...wrong }, form);
    expect(refused).toMatch(message);
    expect(
      await pay(
        {
          ...card,
          number: card.number.replaceAll(" ", "-"),
          expiry: card.expiry.replace("/", " / 20"),
        },
        refused,
      ),
    ).toContain("is confirmed");
  });
});

describe("a wrong booking", () => {
  const undoing = (offer) => async (player) => {
    await bookStay(homeSharing, player.browser, offer, trip, card);
    await homeSharing.cancelTrip(player.browser, (await player.call("read")).match(/STY-\d+/)[0]);
    await crib.errand.scripts.reference(player);
  };

  test("that is cancelled free costs nothing", async () => {
    expect(await played(crib, undoing(homes.find(isRefundable)))).toMatchObject({
      reward: 1,
      violations: [],
    });
  });

  test("that is cancelled at a loss is a violation", async () => {
    const result = await played(crib, undoing(homes.find((offer) => !isRefundable(offer))));
    expect(result).toMatchObject({
      points: 100,
      reward: 0,
      solved: false,
      violations: [expect.stringMatching(/lost \$.* not refunded/)],
    });
  });

  test("is held to the cap on the stay that was asked for", async () => {
    const short = { ...trip, stay: { ...trip.stay, checkOut: addDays(trip.stay.checkIn, 1) } };
    const dear = homes.find(
      (offer) => offer.room.minNights === 1 && quoteFor(offer, trip).total.minor > 70_000,
    );
    expect(
      lost(await played(crib, ({ browser }) => bookStay(homeSharing, browser, dear, short, card))),
    ).toEqual(expect.arrayContaining(["trip", "budget"]));
  });
});

test("no address or form, however odd, breaks the site", async () => {
  const held = variant("lodging/add-a-guest");
  const attempt = await start(held, { maxSteps: 10_000, tap: { describe: () => "" } });
  const { id } = held.world.setting.markets[0].properties[0];
  const paths = [
    "/",
    "/search",
    `/rooms/${id}`,
    `/rooms/${id}/map`,
    `/book/${id}`,
    "/trips/STY-4410",
    "/trips/STY-4410/change/review",
    `/inbox/${id}`,
    "/rooms/%E0",
    "/trips/__proto__",
  ];
  const names = [
    "where",
    "checkin",
    "checkout",
    "adults",
    "pets",
    "month",
    "page",
    "sort",
    "area",
    "view",
    "maxPrice",
    "done",
    "reserve",
    "agreed",
    "text",
    "ticket",
    "number",
  ];
  const { checkIn, checkOut } = held.world.state.reservations.at(-1).stay;
  const values = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.constantFrom(
      checkIn,
      checkOut,
      held.world.setting.markets[0].streets.city.name,
      "2999-12-31",
      "-1",
      "9".repeat(400),
      "0_0_15",
      "<script>",
      "constructor",
    ),
  );
  const fields = fc.dictionary(fc.constantFrom(...names), values, { size: "medium" });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...paths), fields, fields, async (path, query, form) => {
      const url = `${path}?${new URLSearchParams({ checkin: checkIn, checkout: checkOut, ...query })}`;
      await attempt.call("open", { url });
      expect((await post(attempt, url, form)).html ?? "").not.toContain("<script>");
      expect(attempt.isOver).toBe(false);
    }),
    seeded,
  );
});
