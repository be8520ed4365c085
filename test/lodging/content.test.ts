// What the sites say and show must hold together, as it does on a real site.
import { expect, test } from "vitest";
import { range, sum } from "../../src/engine/lists.ts";
import { Random } from "../../src/engine/random.ts";
import { streetAddresses } from "../../src/kit/maps/addresses.ts";
import { drawFirstNames } from "../../src/kit/people/names.ts";
import {
  bedroomPhoto,
  galleryPhoto,
  usualAlbum,
} from "../../src/suites/lodging/sites/parts/albums.ts";
import { latestReviews } from "../../src/suites/lodging/sites/parts/prose.ts";
import { addressOf } from "../../src/suites/lodging/world/addresses.ts";
import { offersAt } from "../../src/suites/lodging/world/offers.ts";
import { say, start, variant } from "../support/helpers.ts";

const settingOf = (task, seed) => variant(`lodging/${task}`, seed).world.setting;
const placesIn = ({ markets }) =>
  markets.flatMap((market) => market.properties.map((property) => offersAt(market, property)[0]));
const repeats = (items) => items.filter((item, at) => items.indexOf(item) !== at);

test.each([
  ["big-dog", "/rentals"],
  ["beds-for-a-group", "/rooms"],
])("%s: a listing lists as many beds as it says it has", async (task, pages) => {
  const attempt = await start(variant(`lodging/${task}`));
  const homes = placesIn(settingOf(task)).slice(0, 12);
  expect(homes.some(({ room }) => room.livingRoom.length > 0)).toBe(true);
  for (const { property } of homes) {
    const text = await say(attempt, "open", { url: `${pages}/${property.id}` });
    const listed = [...text.matchAll(/(\d+) (?:king|queen|double|single|sofa|air) bed/g)];
    expect(sum(listed.map(([, count]) => Number(count)))).toBe(
      Number(text.match(/(\d+) beds? ·/)[1]),
    );
  }
});

test("no two places share an address, even on one plot", () => {
  const setting = settingOf("two-venues");
  const { venues, others } = setting.terms.conference;
  const addresses = [...venues, ...others].map(({ address }) => address);
  expect(repeats([...addresses, ...placesIn(setting).map(addressOf)])).toEqual([]);

  const { at } = venues[0];
  expect(new Set(streetAddresses(setting.markets[0].streets, [at, at, at])).size).toBe(3);
});

test("closing streets changes no address", () => {
  const [market] = settingOf("crib-near-station").markets;
  const ways = market.streets.ways.map((way, edge) => (edge % 3 ? way : 0));
  const closed = { ...market, streets: { ...market.streets, ways } };
  const addresses = (market) =>
    market.properties.map((property) => addressOf({ market, property }));
  expect(addresses(closed)).toEqual(addresses(market));
});

test("no photo is of two places, in one city or two, and a new seed needs no new decor", () => {
  const photosIn = (setting) =>
    placesIn(setting).flatMap((offer) =>
      range(5).flatMap((index) => galleryPhoto(setting, usualAlbum, offer, index) ?? []),
    );
  const photos = photosIn(settingOf("two-city-budget"));
  expect(repeats(photos.map((photo) => JSON.stringify(photo)))).toEqual([]);

  const styles = photos.map(({ style }) => style);
  for (const { style } of photosIn(settingOf("big-dog", "1"))) expect(styles).toContain(style);
});

test.each(["split-stay", "loyalty-and-requests"])("%s: no two rooms share a photo", (task) => {
  const setting = settingOf(task);
  const photos = placesIn(setting).flatMap((offer) =>
    offer.property.rooms.map((room) => JSON.stringify(bedroomPhoto(setting, { ...offer, room }))),
  );
  expect(repeats(photos)).toEqual([]);
});

test("no sentence comes twice in a page's reviews, and no name is in two roles", () => {
  const setting = settingOf("two-city-budget");
  const pages = placesIn(setting).map((offer) => latestReviews(setting, offer, "2026-11-01"));
  for (const reviews of pages)
    expect(repeats(reviews.flatMap(({ text }) => text.split(/(?<=[.!]) /)))).toEqual([]);

  const roles = [
    drawFirstNames(new Random("every client"), 1_000),
    placesIn(setting).map(({ property }) => property.host.name),
    pages.flat().map(({ author }) => author),
  ];
  expect(repeats(roles.flatMap((names) => [...new Set(names)]))).toEqual([]);
});
