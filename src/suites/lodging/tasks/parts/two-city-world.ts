import { must } from "../../../../engine/errors.ts";
import { groupBy, minimaBy, sortBy } from "../../../../engine/lists.ts";
import { type Money, money, roundedTo, total } from "../../../../engine/money.ts";
import type { Random } from "../../../../engine/random.ts";
import { firstSound } from "../../../../engine/variant.ts";
import type { World } from "../../../../engine/world.ts";
import { nearOnlyInAStraightLine, withinWalk } from "../../constraints/location.ts";
import { qualifying, solve } from "../../constraints/problem.ts";
import { ratedAtLeast } from "../../constraints/reputation.ts";
import { freeToCancel, lowestTotal } from "../../constraints/terms.ts";
import { first } from "../../search/booking-steps.ts";
import { type Shaping, shapeMarket } from "../../search/shape-market.ts";
import * as cities from "../../world/destinations.ts";
import type { Market, Offer, SettingWith, State } from "../../world/model.ts";
import { haveDistinctIds } from "../../world/offers.ts";
import { partyOf } from "../../world/party.ts";
import { totalOf } from "../../world/pricing.ts";
import { drawLocality, drawStay, lodgingWorld, marketOn } from "../../world/setup.ts";
import { nightCount, nightsFrom, type Stay } from "../../world/stay.ts";
import { stockOfBoth } from "./both-sites.ts";

export interface Terms {
  /** One for each market. */
  readonly stays: readonly Stay[];
  readonly metres: number;
  /** Out of 100. */
  readonly rating: number;
  readonly budget: Money;
}

type Drawn = Terms & { readonly route: readonly cities.Destination[] };

export const party = partyOf({ adults: 2 });

const seedZero: Drawn = {
  route: [cities.rome, cities.florence],
  stays: [nightsFrom("2026-11-10", 3), nightsFrom("2026-11-13", 3)],
  metres: 1_000,
  rating: 80,
  budget: money(1_100, "EUR"),
};

function draw(random: Random): Drawn {
  const alike = [...groupBy(cities.destinations, ({ currency }) => currency).values()];
  const route = random.sample(random.pick(alike.filter(({ length }) => length > 1)), 2);
  const opening = drawStay(random, 2, 4);
  const stays = [opening, nightsFrom(opening.checkOut, random.int(2, 4))];
  const { currency } = must(route[0], "a city");
  const allowances = route.map(({ typicalNightly }, leg) =>
    cities.localPrice(typicalNightly * nightCount(stays[leg] ?? opening) * 1.5, currency),
  );
  return {
    route,
    stays,
    metres: random.pick([800, 1_000, 1_200]),
    rating: random.pick([80, 85]),
    budget: roundedTo(total(allowances, currency), 5_000),
  };
}

/** One city of the trip. The cities share nothing but the budget, so each is solved alone. */
export interface Leg {
  readonly id: string;
  readonly market: Market;
  readonly problem: Shaping;
}

export function legIn(market: Market, { stays, metres, rating }: Terms, index: number): Leg {
  const near = withinWalk(market.streets.city.station, { metres });
  const problem = {
    trip: { stay: must(stays[index], "a stay"), party },
    constraints: [near, ratedAtLeast(rating / 10, true), freeToCancel()],
    objective: lowestTotal,
    decoys: [nearOnlyInAStraightLine(near)],
  };
  return { id: index === 0 ? "first-city" : "second-city", market, problem };
}

export function costOf(legs: readonly Leg[], pick: (leg: Leg) => Offer): Money {
  return total(
    legs.map((leg) => totalOf(pick(leg), leg.problem.trip)),
    must(legs[0], "a leg").market.currency,
  );
}

export const cheapestIn = ({ market, problem }: Leg): Offer => first(solve(market, problem));
export const dearestIn = ({ market, problem }: Leg): Offer =>
  first(minimaBy(qualifying(market, problem), (offer) => -totalOf(offer, problem.trip).minor));

/** The best that a search of the wrong site would find. */
export function bestElsewhere(leg: Leg): Offer | undefined {
  const sellers = solve(leg.market, leg.problem).map(({ rate }) => rate.seller);
  const others = qualifying(leg.market, leg.problem).filter(
    ({ rate }) => !sellers.includes(rate.seller),
  );
  return sortBy(others, (offer) => totalOf(offer, leg.problem.trip).minor)[0];
}

export function twoCityWorld(random: Random, seed: string): World<SettingWith<Terms>, State> {
  const { route, ...terms } = seed === "0" ? seedZero : draw(random.for("terms"));
  const opening = must(terms.stays[0], "a stay");
  const drawn = route.map((destination, index) =>
    drawLocality(destination, opening, random.for("city", index)),
  );
  const { today } = must(drawn[0], "a city");
  const markets = firstSound(random.for("markets"), (round) => {
    const legs = drawn.map((locality, index) =>
      firstSound(round.for(index), (inner) => {
        const leg = legIn(
          marketOn(locality, stockOfBoth({ ...locality, today }, inner)),
          terms,
          index,
        );
        const market = shapeMarket(leg.market, leg.problem, inner);
        return market && bestElsewhere({ ...leg, market }) && { ...leg, market };
      }),
    );
    const shaped = legs.map(({ market }) => market);
    const bites =
      costOf(legs, cheapestIn).minor < terms.budget.minor &&
      costOf(legs, dearestIn).minor > terms.budget.minor;
    return bites && haveDistinctIds(shaped) ? shaped : undefined;
  });
  return lodgingWorld({ terms, markets, today }, random);
}
