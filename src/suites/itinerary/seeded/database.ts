import { LRUCache } from "lru-cache";
import type { Day } from "../../../engine/dates.ts";
import { must } from "../../../engine/errors.ts";
import { remembering } from "../../../engine/memo.ts";
import type { Random } from "../../../engine/random.ts";
import type { Database } from "../data/model.ts";
import type { Span } from "../levels.ts";
import { drawAttractions, drawLodgings, drawRestaurants } from "./businesses.ts";
import { type City, cities } from "./cities.ts";
import { drawFlights, drawRoad } from "./travel.ts";

const REMEMBERED = 1_000;

const states = new Map([...cities].map(([name, { state }]) => [name, state]));

/** Real cities with invented businesses. Rows are drawn when they are asked for. */
export function seededDatabase(random: Random, lodgingsPerCity?: Span): Database {
  const places = <Row>(kind: string, draw: (random: Random, city: City) => Row[]) => {
    const rowsIn = remembering((name) =>
      draw(random.for(kind, name), must(cities.get(name), name)),
    );
    return (name: string): Row[] => (cities.has(name) ? rowsIn(name) : []);
  };
  // The planner asks for the same journeys again and again.
  const journeys = <Found>(draw: (from: City, to: City, date: Day) => Found[]) => {
    const known = new LRUCache<string, Found[]>({ maxSize: REMEMBERED, sizeCalculation: () => 1 });
    return (from: string, to: string, date: Day = ""): Found[] => {
      const [start, end, key] = [cities.get(from), cities.get(to), `${from} ${to} ${date}`];
      if (!start || !end || start === end) return [];
      const found = known.get(key) ?? draw(start, end, date);
      known.set(key, found);
      return found;
    };
  };
  const roads = journeys((from, to) => {
    const road = drawRoad(random.for("road", ...[from.name, to.name].sort()), from, to);
    return road ? [road] : [];
  });
  return {
    states,
    lodgings: places("lodgings", (chance, city) => drawLodgings(chance, city, lodgingsPerCity)),
    restaurants: places("restaurants", drawRestaurants),
    attractions: places("attractions", drawAttractions),
    road: (from, to) => roads(from, to)[0],
    flights: journeys((from, to, date) =>
      drawFlights(random.for("flights", from.name, to.name, date), from, to, date),
    ),
  };
}
