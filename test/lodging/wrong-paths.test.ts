// The paths that a reference never takes, under text. walker.test.ts takes them in Chromium.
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
import { sharesOf } from "../../src/suites/lodging/sites/parts/vacancy.ts";
import { offerTitle } from "../../src/suites/lodging/world/hotels.ts";
import { formatParty, partyOf } from "../../src/suites/lodging/world/party.ts";
import { totalOf } from "../../src/suites/lodging/world/pricing.ts";
import { formatStay } from "../../src/suites/lodging/world/stay.ts";
import { asQuery, visiting } from "../support/lodging.ts";

const roomy = ({ room }) => room.sleeps > 1;
const plentiful = (offer) => roomy(offer) && offer.room.units > 1;
const oneRoom = (offer) => (browser) => browser.choose(`Rooms: ${offerTitle(offer)}`, "1");

/** Each site's page for an offer, the way on from it, and the button that pays. */
const ways = {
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

async function atOffer(site, suits = roomy) {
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

describe("a search is kept", () => {
  test("by Pillowfox's back arrows", async () => {
    const { browser, market, offers, tripFor, open, read } = await visiting("pillowfox");
    const results = await open(
      `/search?where=${market.streets.city.name}&${asQuery(tripFor(offers[0], 1))}&score=7&sort=price`,
    );
    await browser.click("link", results.match(/^- \[\d+ link: ([^\]]+)/m)[1]);
    await browser.click("link", /^Choose /);
    await browser.click("link", "Back");
    await browser.click("link", "Back");
    expect(await read()).toBe(results);
  });

  test("by Timberbook's Earlier, Later and Remove", async () => {
    const { browser, setting, offers, open, read } = await visiting("timberbook");
    const [{ property, room }] = offers;
    const { stay } = setting.terms.trip;
    const dates = new RegExp(`Check-in = "${stay.checkIn}".*Check-out = "${stay.checkOut}"`, "s");
    await open(`/lodges/${property.id}/plan?${asQuery({ stay, party: { adults: 1 } })}`);
    for (const link of ["Earlier", "Later"]) {
      await browser.click("link", link);
      expect(await read()).toMatch(dates);
    }
    await browser.choose("Room", room.name);
    await browser.click("button", "Add to my stay");
    await browser.click("link", "Remove");
    expect(await read()).toMatch(dates);
  });

  test("by the hotel's Rooms and rates", async () => {
    const { browser, trip, read } = await atOffer("book-direct");
    await browser.click("link", "Rooms and rates");
    expect(await read()).toContain(`Check-out = "${trip.stay.checkOut}"`);
  });

  test("with a new tick by a sort or another search, and without it by Clear", async () => {
    const { browser, market, open, read } = await visiting("bedlark");
    for (const [role, name, state] of [
      ["link", "Lowest price", "on"],
      ["button", "Search", "on"],
      ["link", "Clear", "off"],
    ]) {
      await open(`/search?where=${market.streets.city.name}`);
      await browser.click("checkbox", "Breakfast included");
      await browser.click(role, name);
      expect(await read()).toContain(`checkbox ${state}: Breakfast included`);
    }
  });
});

describe("a party too large for one room", () => {
  async function threeAdults() {
    const visit = await visiting("bedlark");
    const offer = visit.offers.find(
      (each) => plentiful(each) && each.property.rooms.every(({ sleeps }) => sleeps < 3),
    );
    const trip = { ...visit.tripFor(offer, 2), party: partyOf({ adults: 3 }) };
    await visit.open(`/search?where=${offer.property.name}&${asQuery(trip)}`);
    return { ...visit, offer, trip };
  }

  test("is told so, and not that the hotel is full", async () => {
    const { browser, read } = await threeAdults();
    const results = await read();
    await browser.click("link", "See this hotel");
    for (const view of [results, await read()]) {
      expect(view).toMatch(/has no free room that sleeps 3 on .*: the largest sleeps 2/);
      expect(view).not.toContain("no rooms left");
    }
  });

  test("can ask for two rooms, and share them", async () => {
    const { browser, offer, setting, booked } = await threeAdults();
    await browser.fill("Rooms", "2");
    await browser.click("button", "Search");
    await browser.expect(`${offer.property.name} has rooms for`);
    await browser.click("link", "See this hotel");
    await oneRoom(offer)(browser);
    await browser.click("button", "Reserve");
    await browser.expect("You asked for 2 rooms, and chose 1");
    await browser.choose(`Rooms: ${offerTitle(offer)}`, "2");
    await browser.click("button", "Reserve");
    for (const room of [1, 2]) await browser.fill(`Guest in room ${room}`, "Ana Jorvik");
    await enterCard(browser, setting.card);
    await browser.click("button", /^Complete/);
    await browser.expect("Guests: 3 adults");
    expect(booked().map(({ party }) => party.adults)).toEqual([2, 1]);
  });

  test("is spread evenly, with an adult in each room", () => {
    expect(sharesOf(partyOf({ adults: 3, children: 3 }), 2).map(formatParty)).toEqual([
      "2 adults, 1 child",
      "1 adult, 2 children",
    ]);
  });

  test.each(["bedlark", "pillowfox", "staywick", "verandio"])(
    "is told why %s finds nothing",
    async (site) => {
      const { market, open } = await visiting(site);
      expect(
        await open(`/search?where=${market.streets.city.name}&adults=16&children=10`),
      ).toContain("Nothing that matches sleeps 26 guests");
    },
  );
});

describe("results say", () => {
  test.each(["bedlark", "pillowfox", "ledgerway"])("when %s has no hotel", async (site) => {
    const { market, open } = await visiting(site);
    expect(await open(`/search?where=${market.streets.city.name}&maxPrice=1`)).toContain(
      "No hotel matches",
    );
  });

  test.each(["bedlark", "pillowfox", "ledgerway", "staywick", "verandio"])(
    "when %s does not know the place",
    async (site) => {
      const { market, open } = await visiting(site);
      const { name, country } = market.streets.city;
      expect(await open(`/search?where=Hotel Nonesuch, ${name}`)).toContain(
        `No exact match for “Hotel Nonesuch, ${name}”`,
      );
      expect(await open(`/search?where=${name}, ${country}`)).not.toContain(
        "These results are for",
      );
    },
  );

  test.each(["pillowfox", "staywick", "verandio"])(
    "that %s shows a whole city for a district",
    async (site) => {
      const { market, open } = await visiting(site);
      const { name, districts } = market.streets.city;
      expect(await open(`/search?where=${districts[0].name}`)).toContain(
        `We can’t narrow a search to ${districts[0].name}. These results are for all of ${name}`,
      );
    },
  );

  test("which hotel a mistyped name is near to", async () => {
    const { market, offers, open } = await visiting("bedlark");
    const { name } = offers[0].property;
    const typed = `${name.slice(0, 2)}x${name.slice(3)}`;
    for (const where of [typed, `${typed}, ${market.streets.city.name}`])
      expect(await open(`/search?where=${where}`)).toContain(`Did you mean ${name}?`);
  });
});

test.each([
  ["Email", "not an email"],
  ["Email", "ana@mail"],
  ["Email", "ana@mail..test"],
  ["Phone", "call me"],
])("a checkout refuses the %s “%s”, and keeps it to be corrected", async (label, typed) => {
  const { browser, reserve, pay, read, booked } = await atOffer("bedlark");
  await reserve();
  await browser.fill(label, typed);
  await pay();
  expect(await read()).toMatch(new RegExp(`“${label}” must be .*${label} = "${typed}"`, "s"));
  expect(booked()).toEqual([]);
});

test("a number of guests that cannot be read is not taken for another", async () => {
  const { browser, read } = await atOffer("verandio");
  await browser.fill("Adults", "two");
  await browser.click("button", "Get a quote");
  expect(await read()).toContain("“Adults” must be a number from 1 to 16");
});

test("Bedlark's page for a room has its price, and reserves it", async () => {
  const { open, offer, trip, reserve, pay, booked } = await atOffer("bedlark");
  const view = await open(`/hotels/${offer.property.id}/rooms/${offer.room.id}?${asQuery(trip)}`);
  expect(view).toContain(formatMoney(totalOf(offer, trip)));
  await reserve();
  await pay();
  expect(booked()).toMatchObject([{ rateId: offer.rate.id, ...trip }]);
});

test("no page offers a way to join or to write that its site lacks", async () => {
  expect(await (await visiting("book-direct")).open("/")).not.toMatch(/join/i);
  const { offers, open } = await visiting("verandio");
  for (const { property } of offers.slice(0, 20))
    expect(await open(`/rentals/${property.id}`)).not.toMatch(/message/i);
});
