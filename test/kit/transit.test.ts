import { expect, test } from "vitest";
import { range, sum } from "../../src/engine/lists.ts";
import { Random } from "../../src/engine/random.ts";
import { plotNear } from "../../src/kit/maps/addresses.ts";
import { berlin } from "../../src/kit/maps/cities/berlin.ts";
import { layStreets } from "../../src/kit/maps/lay-streets.ts";
import { routerOf } from "../../src/kit/maps/transit/journeys.ts";
import { layNetwork } from "../../src/kit/maps/transit/network.ts";
import { lookUp } from "../../src/kit/maps/transit/places.ts";
import { METRES_PER_MINUTE, walkingMetres } from "../../src/kit/maps/walking.ts";

const streets = layStreets(berlin, new Random("streets"));
const network = layNetwork(streets, new Random("transit"));

test("a journey is the sum of its legs, the same both ways, and never slower than walking", () => {
  const [random, router] = [new Random("places"), routerOf(streets, network)];
  const rides = range(40).map(() => {
    const [from, to] = range(2).map(() => plotNear(streets, random, [0, 0], [0, 2_000]));
    const { minutes, legs } = router.journey(from, to);
    expect(sum(legs.map((leg) => leg.minutes + (leg.waitMinutes ?? 0)))).toBe(minutes);
    expect(router.journey(to, from).minutes).toBe(minutes);
    expect(minutes).toBeLessThanOrEqual(walkingMetres(streets, from, to) / METRES_PER_MINUTE + 1);
    return legs.filter(({ kind }) => kind === "ride").length;
  });
  expect(Math.max(...rides)).toBeGreaterThan(1);
});

test("a place is found by its name or address, and a near miss is only suggested", () => {
  const hall = { name: "Auden Hall", address: "94 Ahornstraße", kind: "Venue", at: [0, 0] };
  const atlas = {
    streets,
    network,
    places: [hall, { ...hall, name: "Hotel Oriel", address: "9 Ahornstraße" }],
  };
  for (const typed of ["auden hall", "94 Ahornstrasse, Berlin", "Auden Hall, Ahornstr. 94"])
    expect(lookUp(atlas, typed)).toBe(hall);
  expect(lookUp(atlas, "Audin Hall")).toEqual(expect.arrayContaining([hall]));
});
