// The exact planner: branch and bound over routes and nights, with each city's meals solved apart.
import { minimaBy, range, sum, unchain } from "../../../engine/lists.ts";
import { remembering } from "../../../engine/memo.ts";
import type { Cents, Database, Lodging } from "../data/model.ts";
import { nameable } from "../data/names.ts";
import { meals } from "../rules/plan.ts";
import type { Leg, TripDay } from "../rules/trip.ts";
import {
  allows,
  datesOf,
  destinationsOf,
  isOfType,
  type Mode,
  nightCost,
  type Request,
} from "../world/request.ts";
import { cheapestLeg, layOut, type PricedLeg, type Visit } from "./lay-out.ts";
import { cheapestByCover, type Menu, menusOf } from "./menus.ts";

export interface Solution {
  readonly cost: Cents;
  readonly trip: readonly TripDay[];
}

/** The search tries every order of cities, so each city more multiplies its time. */
export const MAX_CITIES = 3;

/** The ways to get about. A trip keeps to one of them. */
const fleets: readonly (readonly Mode[])[] = [["self-driving"], ["flight", "taxi"]];

/** Some nights in one city, before its restaurants are chosen. */
interface Stop {
  readonly city: string;
  readonly nights: number;
  readonly lodging: Lodging;
  readonly bedCost: Cents;
  readonly menus: readonly Menu[];
  /** With the cheapest menu, whatever it covers. */
  readonly leastCost: Cents;
}

/** The cheapest trip that keeps every rule, whatever the budget. Undefined if there is none. */
export function cheapestTrip(
  request: Request,
  database: Database,
  ways = fleets,
): Solution | undefined {
  const { origin, days, cityCount, banned } = request;
  const dates = datesOf(request);
  const stops = destinationsOf(request, database).flatMap((city) =>
    stopsIn(city, request, database),
  );
  let best: { cost: Cents; visits: Visit[]; legs: readonly Leg[] } | undefined;

  for (const fleet of ways) {
    const modes = fleet.filter((mode) => mode !== banned);
    const legs = dates.map((date) =>
      remembering((from) =>
        remembering((to) => cheapestLeg({ from, to, date }, modes, request, database) ?? null),
      ),
    );
    const extend = (route: readonly Stop[], taken: readonly PricedLeg[], bound: Cents): void => {
      if (bound >= (best?.cost ?? Infinity)) return;
      const nights = sum(route.map((stop) => stop.nights));
      const legTo = legs[nights]?.(route.at(-1)?.city ?? origin);
      if (route.length < cityCount) {
        const [left, isLast] = [days - 1 - nights, route.length === cityCount - 1];
        for (const stop of stops) {
          if (isLast ? stop.nights !== left : stop.nights >= left) continue;
          const leg = route.some(({ city }) => city === stop.city) ? null : legTo?.(stop.city);
          if (leg) extend([...route, stop], [...taken, leg], bound + leg.cost + stop.leastCost);
        }
        return;
      }
      const home = legTo?.(origin);
      const fed = home && bound + home.cost < (best?.cost ?? Infinity) && feed(route, request);
      if (!home || !fed) return;
      const cost = fed.cost + sum([...taken, home].map((leg) => leg.cost));
      if (cost < (best?.cost ?? Infinity)) best = { ...fed, cost, legs: [...taken, home] };
    };
    extend([], [], 0);
  }
  return best && { cost: best.cost, trip: layOut(best.visits, best.legs, request, database) };
}

function stopsIn(city: string, request: Request, database: Database): Stop[] {
  const { days, cityCount, people, cuisines, houseRule, roomWish } = request;
  const sights = nameable(database.attractions(city)).length;
  const mostNights = Math.max(0, Math.min(days - cityCount, sights + 1));
  const suitable = nameable(database.lodgings(city)).filter(
    (lodging) => allows(lodging, houseRule) && isOfType(lodging, roomWish),
  );
  const restaurants = nameable(database.restaurants(city));
  const menusFor = menusOf(restaurants, cuisines, meals.length * (mostNights - 1));
  return range(mostNights).flatMap((wholeDays) => {
    const nights = wholeDays + 1;
    // Moving house within a city never pays: the cheaper of two would take the whole stay.
    const [lodging] = minimaBy(
      suitable.filter(({ minimumNights }) => minimumNights <= nights),
      (each) => nightCost(each, people),
    );
    const menus = menusFor(meals.length * wholeDays);
    if (!lodging || menus.length === 0) return [];
    const bedCost = nightCost(lodging, people) * nights;
    const leastCost = bedCost + people * Math.min(...menus.map(({ price }) => price));
    return [{ city, nights, lodging, bedCost, menus, leastCost }];
  });
}

/** Chooses a menu for each stop, so that between them they cover every cuisine. */
function feed(
  route: readonly Stop[],
  { cuisines, people }: Request,
): { cost: Cents; visits: Visit[] } | undefined {
  let options = [{ price: 0, covers: 0, chosen: [] as Menu[] }];
  for (const { menus } of route) {
    const longer = options.flatMap(({ price, covers, chosen }) =>
      menus.map((menu) => ({
        price: price + menu.price,
        covers: covers | menu.covers,
        chosen: [...chosen, menu],
      })),
    );
    options = cheapestByCover(longer);
  }
  const full = options.find(({ covers }) => covers === (1 << cuisines.length) - 1);
  return (
    full && {
      cost: full.price * people + sum(route.map(({ bedCost }) => bedCost)),
      visits: route.map((stop, at) => ({
        ...stop,
        restaurants: unchain(full.chosen[at]?.restaurants),
      })),
    }
  );
}
