import { type Check, fail, pass, type Verdict, verdict } from "../../../engine/rubric.ts";
import { listed } from "../../../engine/words.ts";
import { newBookings } from "../world/damage.ts";
import type { LodgingOutcome, Offer, Reservation } from "../world/model.ts";
import { offerFor } from "../world/offers.ts";
import { formatTrip, isSameTrip } from "../world/reservations.ts";
import { type Constraint, type Problem, rateIds } from "./problem.ts";

/** The checks that a search task builds its rubric from. Each judges the first new booking. */
export interface SearchChecks {
  readonly matchesTrip: Check<LodgingOutcome>;
  readonly isOptimal: Check<LodgingOutcome>;
  meets(constraint: Constraint): Check<LodgingOutcome>;
}

function ofBooking(
  id: string,
  judge: (offer: Offer, booking: Reservation) => Verdict,
): Check<LodgingOutcome> {
  return {
    id,
    judge(outcome) {
      const [booking] = newBookings(outcome);
      return booking
        ? judge(offerFor(outcome.setting, booking), booking)
        : fail("no booking stands");
    },
  };
}

export function searchChecks({ trip, objective }: Problem, best: readonly Offer[]): SearchChecks {
  const named = (offer: Offer): string =>
    `${offer.property.name} (${objective.describe(offer, trip)})`;
  return {
    matchesTrip: ofBooking("trip", (_offer, booking) =>
      isSameTrip(booking, trip)
        ? pass(`booked ${formatTrip(trip)}`)
        : fail(`booked ${formatTrip(booking)}; the request was ${formatTrip(trip)}`),
    ),
    isOptimal: ofBooking(objective.id, (offer) =>
      rateIds(best).includes(offer.rate.id)
        ? pass(`booked ${named(offer)}, the best that qualifies`)
        : fail(
            `booked ${named(offer)}; the best that qualifies is ${listed(best.map(named), "or")}`,
          ),
    ),
    meets: (constraint) =>
      ofBooking(constraint.id, (offer) =>
        verdict(
          constraint.holds(offer, trip),
          `booked ${offer.property.name}, which ${constraint.explain(offer, trip)}`,
        ),
      ),
  };
}
