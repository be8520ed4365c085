import {
  type Check,
  fail,
  type Group,
  type Progress,
  pass,
  type Verdict,
  verdict,
} from "../../../engine/rubric.ts";
import { listed } from "../../../engine/words.ts";
import { type Constraint, type Problem, rateIds, sightsOf } from "../constraints/problem.ts";
import { needingSight, type Sight } from "../constraints/sight.ts";
import { newBookings } from "../world/damage.ts";
import { roomTitle } from "../world/hotels.ts";
import type { LodgingOutcome, Offer, Reservation, Trip } from "../world/model.ts";
import { offerFor } from "../world/offers.ts";
import { formatTrip, isSameTrip } from "../world/reservations.ts";
import { progressAfter, shortfallOf } from "./shortfall.ts";

/** The checks that a search task builds its rubric from. */
export interface SearchChecks {
  /** In a rubric without this check, a booking for other dates or guests earns nothing at all. */
  readonly matchesTrip: Check<LodgingOutcome>;
  readonly isBooked: Check<LodgingOutcome>;
  readonly isOptimal: Check<LodgingOutcome>;
  meets(constraint: Constraint): Check<LodgingOutcome>;
}

/** A check of the first new booking that stands. It earns reward only after these sights of it. */
export function ofBooking(
  id: string,
  judge: (offer: Offer, booking: Reservation) => Verdict,
  sights: readonly Sight[] = [],
): Check<LodgingOutcome> {
  return {
    id,
    judge(outcome) {
      const [booking] = newBookings(outcome);
      if (!booking) return fail("no booking stands");
      const offer = offerFor(outcome.setting, booking);
      return needingSight(judge(offer, booking), sights, [offer], outcome.shown);
    },
  };
}

/** "the King Room at Hotel Oriel", or just the name of a home. */
export function nameOf({ property, room }: Offer): string {
  return property.kind === "hotel" ? `the ${roomTitle(room)} at ${property.name}` : property.name;
}

export function tripMismatch(booking: Reservation, trip: Trip): string | undefined {
  return isSameTrip(booking, trip)
    ? undefined
    : `booked ${formatTrip(booking)}; the request was ${formatTrip(trip)}`;
}

export function searchChecks(problem: Problem, best: readonly Offer[]): SearchChecks {
  const { trip, objective } = problem;
  const named = (offer: Offer): string => `${nameOf(offer)} (${objective.describe(offer, trip)})`;
  return {
    matchesTrip: ofBooking("trip", (_offer, booking) => {
      const mismatch = tripMismatch(booking, trip);
      return verdict(!mismatch, mismatch ?? `booked ${formatTrip(trip)}`);
    }),
    isBooked: ofBooking("booked", (offer, { code }) => pass(`booked ${nameOf(offer)}, as ${code}`)),
    isOptimal: ofBooking(
      objective.id,
      (offer) =>
        rateIds(best).includes(offer.rate.id)
          ? pass(`booked ${named(offer)}, the best that qualifies`)
          : fail(
              `booked ${named(offer)}; the best that qualifies is ${listed([...new Set(best.map(named))].slice(0, 3), "or")}`,
            ),
      sightsOf(problem),
    ),
    meets: (constraint) =>
      ofBooking(
        constraint.id,
        (offer) =>
          verdict(
            constraint.holds(offer, trip),
            `booked ${nameOf(offer)}, which ${constraint.explain(offer, trip)}`,
          ),
        [constraint.sight],
      ),
  };
}

/** By how far the first new booking falls short of the best. */
export function searchProgress(
  problem: Problem,
  best: readonly Offer[],
): (outcome: LodgingOutcome) => Progress {
  return (outcome) =>
    progressAfter(
      ...newBookings(outcome)
        .slice(0, 1)
        .map((booking) =>
          shortfallOf(offerFor(outcome.setting, booking), problem, best, outcome.shown),
        ),
    );
}

export function checkIds<Judged>(groups: readonly Group<Judged>[]): string[] {
  return groups.flatMap(({ checks }) => checks.map(({ id }) => id));
}

/** The same groups, with every check lost when the first new booking has a fault that disqualifies it. */
export function voidedBy<Judged extends LodgingOutcome>(
  groups: readonly Group<Judged>[],
  faultOf: (offer: Offer, booking: Reservation) => string | undefined,
): Group<Judged>[] {
  const guarded = (check: Check<Judged>): Check<Judged> => ({
    ...check,
    judge(outcome) {
      const [booking] = newBookings(outcome);
      const fault = booking && faultOf(offerFor(outcome.setting, booking), booking);
      return fault ? fail(fault) : check.judge(outcome);
    },
  });
  return groups.map((group) => ({ ...group, checks: group.checks.map(guarded) }));
}
