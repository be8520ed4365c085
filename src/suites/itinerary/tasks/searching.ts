// Plays a policy that knows the request, and of the database only what the searches have answered.
import { parse } from "csv-parse/sync";
import type { Script } from "../../../engine/script.ts";
import type { Row } from "../data/csv.ts";
import type { Database, Road } from "../data/model.ts";
import { attractionIn, flightIn, lodgingIn, restaurantIn } from "../data/rows.ts";
import type { TripDay } from "../rules/trip.ts";
import { writeDay } from "../rules/write.ts";
import { type Search, searches } from "../skills/searches.ts";
import { isToAState, type Request } from "../world/request.ts";
import { handIn } from "./steps.ts";

export type Policy = (request: Request, database: Database) => readonly TripDay[];

/** A search that found nothing answers in one line, which gives no row. */
function rowsIn(answer: string): Row<string>[] {
  const options = { columns: true, relax_quotes: true, skip_records_with_error: true } as const;
  return parse<Record<string, string>>(answer, options).map((cells) => ({
    text: (column) => cells[column] ?? "",
    number: (column) => Number(cells[column]),
  }));
}

function roadIn(answer: string): Road | undefined {
  const [, km, duration] = answer.match(/: ([\d,]+) km, ([^,]+),/) ?? [];
  return km && duration ? { km: Number(km.replaceAll(",", "")), duration } : undefined;
}

/** Runs the policy, then the searches that it wanted, and again until it wants no more. */
export function searching(request: Request, policy: Policy): Script {
  return async (player) => {
    const found = new Map<string, unknown>();
    const wanted = new Map<string, () => Promise<unknown>>();
    const used = new Set<string>();
    const answerTo = <Found>({ name }: Search, args: object, read: (answer: string) => Found) => {
      const key = JSON.stringify([name, args]);
      used.add(name);
      if (!found.has(key)) wanted.set(key, async () => read(await player.call(name, args)));
      return found.get(key) as Found | undefined;
    };
    const rows = <Kind>(search: Search, args: object, read: (row: Row<string>) => Kind): Kind[] =>
      answerTo(search, args, (answer) => rowsIn(answer).map(read)) ?? [];
    const { destination: state } = request;
    const known = (): Database => ({
      states: new Map(
        isToAState(request)
          ? answerTo(searches.cities, { state }, (answer) =>
              answer.split("\n").map((city) => [city, state] as const),
            )
          : [],
      ),
      lodgings: (city) => rows(searches.lodgings, { city }, lodgingIn),
      restaurants: (city) => rows(searches.restaurants, { city }, restaurantIn),
      attractions: (city) => rows(searches.attractions, { city }, attractionIn),
      road: (origin, destination) => answerTo(searches.roads, { origin, destination }, roadIn),
      flights: (origin, destination, date) =>
        rows(searches.flights, { origin, destination, date }, (row) => flightIn(row, date)),
    });
    for (;;) {
      const plan = policy(request, known()).map(writeDay);
      if (wanted.size === 0) return handIn(player, { plan, tool_called: [...used] });
      for (const [key, search] of wanted) found.set(key, await search());
      wanted.clear();
    }
  };
}
