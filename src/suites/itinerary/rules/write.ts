import { capitalised } from "../../../engine/words.ts";
import type { Flight, Place } from "../data/model.ts";
import type { Mode } from "../world/request.ts";
import type { WrittenDay } from "./plan.ts";
import { type Entry, type Leg, type TripDay, travels } from "./trip.ts";

export function entryOf<Kind extends Place>(place: Kind): Entry<Kind> {
  return { text: `${place.name}, ${place.city}`, place };
}

export function legText(mode: Mode, from: string, to: string, flight?: Flight): string {
  const journey = `from ${from} to ${to}`;
  return flight
    ? `Flight Number: ${flight.number}, ${journey}, Departure Time: ${flight.departs}, Arrival Time: ${flight.arrives}`
    : `${capitalised(mode)}, ${journey}`;
}

/** A day in TravelPlanner's own forms. Whatever was not found in the database keeps its words. */
export function writeDay(day: TripDay): WrittenDay {
  const { number, from, to, leg, meals, sights, lodging } = day;
  const textOf = (entry?: Entry): string =>
    (entry?.place ? entryOf(entry.place) : entry)?.text ?? "-";
  const transport = ({ text, mode, cost, flight, isElsewhere }: Leg): string =>
    mode && cost !== undefined && !isElsewhere ? legText(mode, from, to, flight) : text;
  return {
    day: number,
    current_city: travels(day) ? `from ${from} to ${to}` : to,
    transportation: leg ? transport(leg) : "-",
    breakfast: textOf(meals.breakfast),
    lunch: textOf(meals.lunch),
    dinner: textOf(meals.dinner),
    attraction: sights.map((sight) => `${textOf(sight)};`).join("") || "-",
    accommodation: textOf(lodging),
  };
}
