// What scripts do: search as an agent would, then hand a plan in.
import type { Player, Script } from "../../../engine/script.ts";
import { dollars, type Place } from "../data/model.ts";
import { ITINERARY_FILE, type WrittenDay } from "../rules/plan.ts";
import { restaurantsOf } from "../rules/slots.ts";
import type { TripDay } from "../rules/trip.ts";
import { writeDay } from "../rules/write.ts";
import { type Search, searches } from "../skills/searches.ts";
import { fareOf, isToAState } from "../world/request.ts";
import type { Setting } from "../world/setting.ts";

export interface Handed {
  readonly plan: readonly WrittenDay[];
  readonly tool_called: readonly string[];
}

/** A search, and the words that the trip relies on it to show. */
interface Lookup {
  readonly search: Search;
  readonly args: object;
  readonly shows: readonly string[];
}

function lookupsFor(trip: readonly TripDay[], { request, database }: Setting): Lookup[] {
  const cities = [...new Set(trip.slice(0, -1).map(({ to }) => to))];
  const inEachCity = <Row extends Place>(
    search: Search,
    rows: readonly Row[],
    terms: (row: Row) => string[],
  ): Lookup[] =>
    (rows.length > 0 ? cities : []).map((city) => ({
      search,
      args: { city },
      shows: rows.filter((row) => row.city === city).flatMap((row) => [row.name, ...terms(row)]),
    }));
  const journeys = trip.flatMap(({ from: origin, to: destination, date, leg }): Lookup[] => {
    const { flight, mode } = leg ?? {};
    if (flight) {
      const shows = [`${flight.number},${flight.price / 100},`];
      return [{ search: searches.flights, args: { origin, destination, date }, shows }];
    }
    const road = database.road(origin, destination);
    if (!road || !mode || mode === "flight") return [];
    const shows = [dollars(fareOf(road, mode))];
    return [{ search: searches.roads, args: { origin, destination, mode }, shows }];
  });
  return [
    ...(isToAState(request)
      ? [{ search: searches.cities, args: { state: request.destination }, shows: cities }]
      : []),
    ...inEachCity(
      searches.lodgings,
      trip.flatMap(({ lodging }) => lodging?.place ?? []),
      (row) => [`${row.roomType},${row.price / 100},${row.minimumNights},`, row.houseRules],
    ),
    ...inEachCity(searches.restaurants, restaurantsOf(trip), (row) => [
      row.cuisines.join(", "),
      `,${row.price / 100},${row.rating}`,
    ]),
    ...inEachCity(
      searches.attractions,
      trip.flatMap(({ sights }) => sights.flatMap(({ place }) => place ?? [])),
      () => [],
    ),
    ...journeys,
  ];
}

/** Runs the searches behind a trip, and returns their names. */
export async function research(
  { call }: Player,
  trip: readonly TripDay[],
  setting: Setting,
  { confirms = false } = {},
): Promise<string[]> {
  const lookups = lookupsFor(trip, setting);
  for (const { search, args, shows } of lookups) {
    const text = (await call(search.name, args)).replaceAll('""', '"');
    const unseen = confirms && shows.find((words) => !text.includes(words));
    if (unseen) throw new Error(`${search.name} does not show ${JSON.stringify(unseen)}`);
  }
  return [...new Set(lookups.map(({ search }) => search.name))];
}

export async function handIn({ call, finish }: Player, itinerary: Handed | string): Promise<void> {
  const text = typeof itinerary === "string" ? itinerary : JSON.stringify(itinerary, null, 2);
  await call("write_file", { name: ITINERARY_FILE, text });
  await finish();
}

/** Researches a trip and hands it in, after any edit. */
export function planning(
  trip: readonly TripDay[],
  setting: Setting,
  edit: (itinerary: Handed) => Handed | string = (itinerary) => itinerary,
  options?: { confirms: boolean },
): Script {
  return async (player) => {
    const tool_called = await research(player, trip, setting, options);
    await handIn(player, edit({ plan: trip.map(writeDay), tool_called }));
  };
}

export function eachDay(change: (day: WrittenDay) => Partial<WrittenDay> | false) {
  return (itinerary: Handed): Handed => ({
    ...itinerary,
    plan: itinerary.plan.map((day) => ({ ...day, ...change(day) })),
  });
}
