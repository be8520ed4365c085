// Each exact solver against a search of every possibility.
import { expect, test } from "vitest";
import { playScript } from "../../src/agents/scripted.ts";
import { groupBy, range, sum } from "../../src/engine/lists.ts";
import { walkingMetres } from "../../src/kit/maps/walking.ts";
import { bookable } from "../../src/suites/lodging/constraints/problem.ts";
import { roomingIn } from "../../src/suites/lodging/tasks/parts/offsite-world.ts";
import { cheapestPlans, costOf } from "../../src/suites/lodging/tasks/parts/split-plans.ts";
import { offerProblem } from "../../src/suites/lodging/world/availability.ts";
import { offersIn } from "../../src/suites/lodging/world/offers.ts";
import { partyOf } from "../../src/suites/lodging/world/party.ts";
import { priceOn, totalOf } from "../../src/suites/lodging/world/pricing.ts";
import { nightsFrom, nightsOf } from "../../src/suites/lodging/world/stay.ts";
import { start, variant } from "../support/helpers.ts";

const seeds = ["0", "a", "b", "c", "d", "e"];
const product = (lists) =>
  lists.reduce((ways, list) => ways.flatMap((way) => list.map((item) => [...way, item])), [[]]);
const least = (numbers) => numbers.reduce((a, b) => Math.min(a, b), Infinity);
const metresToStation = ({ market: { streets }, property }) =>
  walkingMetres(streets, property.at, streets.city.station.at);

test.each(seeds)("split stays, seed %s: the cheapest for each number of changes", (seed) => {
  const { markets, terms } = variant("lodging/split-stay", seed).world.setting;
  const rooms = offersIn(markets[0]).filter(({ property }) => property.name === terms.name);
  const nights = nightsOf(terms.trip.stay);
  const ways = product(
    nights.map((night) =>
      rooms.filter(
        (room) => !offerProblem(room, { ...terms.trip, stay: nightsFrom(night, 1) }, []),
      ),
    ),
  );
  const byChanges = groupBy(
    ways,
    (way) => way.filter((room, night) => night > 0 && room !== way[night - 1]).length,
  );
  const expected = [...byChanges]
    .sort(([a], [b]) => a - b)
    .map(([changes, all]) => [
      changes,
      least(
        all.map((way) => sum(way.map(({ rate }, night) => priceOn(rate, nights[night]).minor))),
      ),
    ]);

  expect(cheapestPlans(rooms, terms.trip).map((plan) => [plan.length - 1, costOf(plan)])).toEqual(
    expected,
  );
  expect(expected[0][0]).toBeGreaterThan(0);
});

test.each(seeds)(
  "two cities, seed %s: the reference pays for the cheapest of all pairs",
  async (seed) => {
    const chosen = variant("lodging/two-city-budget", seed);
    const { markets, terms } = chosen.world.setting;
    const totals = markets.map((market, leg) => {
      const trip = { stay: terms.stays[leg], party: partyOf({ adults: 2 }) };
      return bookable(market, trip)
        .filter(
          (offer) =>
            metresToStation(offer) <= terms.metres &&
            offer.property.rating >= terms.rating * 5 &&
            offer.rate.policy.freeHoursBefore !== null,
        )
        .map((offer) => totalOf(offer, trip).minor);
    });
    const cheapest = least(product(totals).map(sum));
    const attempt = await start(chosen);
    await playScript(attempt, chosen.errand.scripts.reference);

    expect(sum(attempt.web.world.state.payments.map(({ amount }) => amount.minor))).toBe(cheapest);
    expect(cheapest).toBeLessThanOrEqual(terms.budget.minor);
  },
);

test.each(seeds)("an offsite, seed %s: the cheapest of all roomings", (seed) => {
  const { markets, terms } = variant("lodging/team-offsite", seed).world.setting;
  const tripFor = (adults) => ({ stay: terms.stay, party: partyOf({ adults }) });
  const near = bookable(markets[0], tripFor(1)).filter(
    (offer) => metresToStation(offer) <= terms.minutes * 80,
  );
  const usesOf = (offers) =>
    product(
      [...groupBy(offers, ({ room }) => room)].map(([room, rates]) =>
        offers[0].property.kind === "hotel"
          ? range(room.units + 1).map((people) => ({
              people,
              accessible: room.features.includes("accessible") ? people : 0,
              cost: people * least(rates.map((rate) => totalOf(rate, tripFor(1)).minor)),
            }))
          : range(room.bedrooms.length + 1).map((people) => ({
              people,
              accessible: 0,
              cost: people && totalOf(rates[0], tripFor(people)).minor,
            })),
      ),
    ).map((uses) =>
      ["people", "accessible", "cost"].map((key) => sum(uses.map((use) => use[key]))),
    );
  const places = [...groupBy(near, ({ property }) => property).values()].map(usesOf);

  let cheapest = Infinity;
  const tryFrom = (place, used, [people, accessible, cost]) => {
    if (people === terms.team.length && accessible >= 2) cheapest = Math.min(cheapest, cost);
    if (people >= terms.team.length || used === 3) return;
    for (let next = place; next < places.length; next++) {
      for (const use of places[next])
        tryFrom(next + 1, used + 1, [people + use[0], accessible + use[1], cost + use[2]]);
    }
  };
  tryFrom(0, 0, [0, 0, 0]);
  expect(roomingIn(markets[0], terms, "right").cost).toBe(cheapest);
});
