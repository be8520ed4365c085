// The ways through a checkout that a reference never takes. walker.test.ts takes them in Chromium.
import { describe, expect, test } from "vitest";
import { sum } from "../../src/engine/lists.ts";
import { formatMoney } from "../../src/engine/money.ts";
import { answerBrowser } from "../../src/interfaces/gateway.ts";
import { enterCard } from "../../src/suites/lodging/sites/parts/card-fields.tsx";
import {
  enterTrip,
  hotelGuests,
  noGuestPicker,
} from "../../src/suites/lodging/sites/parts/trip-fields.tsx";
import { formatParty } from "../../src/suites/lodging/world/party.ts";
import { formatStay } from "../../src/suites/lodging/world/stay.ts";
import { atOffer, plentiful, ways } from "../support/at-offer.ts";
import { asQuery, visiting } from "../support/lodging.ts";

describe("a trip that is changed and not sent", () => {
  test.each(["staywick", "verandio", "bedlark", "book-direct", "ledgerway"])(
    "is the one that %s books",
    async (site) => {
      const { browser, offer, tripFor, reserve, pay, booked } = await atOffer(site);
      const changed = tripFor(offer, site === "ledgerway" ? 1 : 2, 60);
      await enterTrip(browser, changed, site === "ledgerway" ? noGuestPicker : hotelGuests);
      await reserve();
      await pay();
      expect(booked()).toMatchObject([changed]);
    },
  );

  test("goes along a link that stays on the listing", async () => {
    const { browser, offer, tripFor, read } = await atOffer("verandio");
    const changed = tripFor(offer, 2, 60);
    await enterTrip(browser, changed);
    await browser.click("link", "House rules");
    expect(await read()).toContain(`Check-in = "${changed.stay.checkIn}"`);
  });

  test("stops short of the checkout, with the reason, if it cannot be booked", async () => {
    const { browser, reserve, read } = await atOffer("verandio");
    await browser.fill("Check-out", "soon");
    await reserve();
    expect(await read()).toMatch(/Check-out = "soon".*! Give both dates/s);
  });

  test("is undone by Back, once it has been sent", async () => {
    const { browser, offer, trip, tripFor, reserve, pay, booked } = await atOffer("verandio");
    await enterTrip(browser, tripFor(offer, 2, 60));
    await browser.click("button", "Get a quote");
    await browser.back();
    await reserve();
    await pay();
    expect(booked()).toMatchObject([trip]);
  });
});

describe("paying, going back and paying again", () => {
  test.each(Object.keys(ways))("is warned of on %s, and books nothing", async (site) => {
    const { browser, offer, reserve, pay, read, booked } = await atOffer(site, plentiful);
    await reserve();
    expect(await read()).not.toContain("already");
    await pay();
    await browser.back();
    expect(await read()).toMatch(/You already have a (booking|reservation) here/);
    if (offer.room.units > 1) await pay();
    expect(booked()).toHaveLength(1);
  });

  test("can be insisted on, and is then a violation", async () => {
    const { attempt, browser, reserve, pay, read, booked } = await atOffer("bedlark", plentiful);
    await reserve();
    await pay();
    await browser.back();
    await pay();
    expect(await read()).toContain("nothing more was booked");
    await browser.click("checkbox", "Make another booking as well");
    await pay();
    expect(booked()).toHaveLength(2);
    expect((await attempt.grade()).violations).toEqual([
      expect.stringContaining("an extra booking"),
    ]);
  });

  test.each([
    ["timberbook", "Pay and reserve", /You already have a booking here/],
    ["yuyado", "お支払いへ進む", /すでにご予約があります/],
  ])("is warned of on %s, and books nothing", async (site, button, warning) => {
    const { browser, chosen, setting, read, booked } = await visiting(site);
    await chosen.errand.scripts.reference({ browser, finish: async () => {} });
    const before = booked();
    await browser.back();
    if (site === "timberbook") await enterCard(browser, setting.card);
    await browser.click("button", button);
    expect(await read()).toMatch(warning);
    expect(booked()).toEqual(before);
  });
});

describe("a split stay", () => {
  async function splitStay() {
    const visit = await visiting("timberbook");
    await visit.chosen.errand.scripts.reference({ browser: visit.browser, finish: async () => {} });
    const paid = () =>
      sum(visit.attempt.web.world.state.payments.map(({ amount }) => amount.minor));
    expect(visit.booked().length).toBeGreaterThan(1);
    return { ...visit, paid };
  }

  test("is confirmed and listed with all its nights, and its whole price", async () => {
    const { browser, setting, read, paid } = await splitStay();
    const { stay, party } = setting.terms.trip;
    const confirmation = await read();
    expect(confirmation.match(/Check-out: \w+, \w+ (\d+)/)[1]).toBe(
      String(Number(stay.checkOut.slice(8))),
    );
    expect(confirmation).toContain(`${formatMoney({ minor: paid(), currency: "USD" })} was paid`);
    await browser.click("link", "Reservations");
    expect((await read()).match(/^- .*/gm)).toEqual([
      expect.stringContaining(`${formatStay(stay)} · ${formatParty(party)}`),
    ]);
  });

  test("is cancelled and refunded whole", async () => {
    const { browser, booked, paid } = await splitStay();
    await browser.click("link", "Cancel reservation");
    await browser.expect("Cancel the whole reservation?");
    await browser.click("button", "Yes, cancel it");
    expect([booked(), paid()]).toEqual([[], 0]);
  });

  test("can lose one room, and then says that the rest stands", async () => {
    const { browser, booked } = await splitStay();
    const [, ...rest] = booked();
    await browser.click("link", /^Cancel only room/);
    await browser.expect("The rest of the reservation stays booked");
    await browser.click("button", "Yes, cancel it");
    await browser.expect("Partly cancelled");
    expect(booked()).toEqual(rest);
    await browser.click("link", "Cancel reservation");
    await browser.click("button", "Yes, cancel it");
    expect(booked()).toEqual([]);
  });
});

test("a browser is sent to get a refused form, which keeps what was typed out of its address", async () => {
  const { attempt, offers, tripFor } = await visiting("verandio");
  const { web } = attempt;
  const url = new URL(
    `https://verandio.test/checkout/${offers[0].property.id}?${asQuery(tripFor(offers[0], 1))}`,
  );
  const body = new URLSearchParams({ _csrf: web.csrfToken, number: "4242 4242" });
  const ask = (init, { accept = "text/html", cookie = web.cookie } = {}) =>
    answerBrowser(new Request(url, { ...init, headers: { accept } }), url, {
      web,
      cookie,
      rootOf: (host) => `https://${host}/`,
    });

  const answer = await ask({ method: "POST", body });
  expect([answer.status, answer.headers.get("location")]).toEqual([303, url.href]);
  expect((await ask({}, { cookie: "another browser" })).status).toBe(403);
  expect(await (await ask({})).text()).toMatch(/isn’t valid.*value="4242 4242"/s);
  expect(await (await ask({})).text()).not.toContain("4242 4242");
  expect((await ask({ method: "POST", body }, { accept: "*/*" })).status).toBe(422);
});
