import type { Database } from "../data/model.ts";
import { fields, readItinerary, type WrittenDay } from "../rules/plan.ts";
import { readTrip } from "../rules/trip.ts";
import { writeDay } from "../rules/write.ts";
import type { Request } from "../world/request.ts";

export interface SubmissionLine {
  readonly idx: number;
  readonly query: string;
  readonly plan: readonly Partial<WrittenDay>[] | null;
}

/** An agent's itinerary.json in the forms that TravelPlanner reads. What it lacks stays missing. */
export function submissionLine(
  itinerary: string | undefined,
  index: number,
  request: Request,
  database: Database,
): SubmissionLine {
  const { days } = readItinerary(itinerary, request.days);
  const plan = readTrip(days, request, database).map((day, at) => {
    const written = writeDay(day);
    const given = fields.filter((field) => days[at]?.[field] !== undefined);
    return { day: written.day, ...Object.fromEntries(given.map((key) => [key, written[key]])) };
  });
  return { idx: index + 1, query: request.text, plan: plan.length > 0 ? plan : null };
}
