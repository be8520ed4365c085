// What the sites keep, refuse and explain when a search or a form is not the reference's.
import { describe, expect, test } from "vitest";
import { formatMoney } from "../../src/engine/money.ts";
import { enterCard } from "../../src/suites/lodging/sites/parts/card-fields.tsx";
import { sharesOf } from "../../src/suites/lodging/sites/parts/vacancy.ts";
import { offerTitle } from "../../src/suites/lodging/world/hotels.ts";
import { formatParty, partyOf } from "../../src/suites/lodging/world/party.ts";
import { totalOf } from "../../src/suites/lodging/world/pricing.ts";
import { atOffer, oneRoom, plentiful } from "../support/at-offer.ts";
import { asQuery, visiting } from "../support/lodging.ts";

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
