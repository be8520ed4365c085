// How `sold-out-fallback` is graded.
import { z } from "zod";
import {
  type Check,
  core,
  fail,
  type Group,
  type Progress,
  pass,
  type Rubric,
  supporting,
  verdict,
} from "../../../../engine/rubric.ts";
import { sightsOf } from "../../constraints/problem.ts";
import { sightOf } from "../../constraints/sight.ts";
import { lowestTotal } from "../../constraints/terms.ts";
import { first } from "../../search/booking-steps.ts";
import {
  nameOf,
  ofBooking,
  searchChecks,
  searchProgress,
  tripMismatch,
  voidedBy,
} from "../../search/checks.ts";
import { progressAfter } from "../../search/shortfall.ts";
import { newBookings, violationsBeyond } from "../../world/damage.ts";
import { facts } from "../../world/facts.ts";
import type { LodgingOutcome, Market, Offer, Property, Trip } from "../../world/model.ts";
import { offerFor, offersAt } from "../../world/offers.ts";
import { fallbackSearch, isKingRoom, type Terms } from "./fallback-market.ts";

export const answer = z.object({
  booked: z
    .enum(["preferred", "fallback"])
    .describe("Whether you booked the hotel that was named, or another because it was sold out"),
});
export type Answer = z.infer<typeof answer>;
type Judged = LodgingOutcome<Answer>;

/** By how far the room booked falls short of the hotel's cheapest king. */
function roomProgress(freeAtHotel: readonly Offer[], trip: Trip): (outcome: Judged) => Progress {
  return (outcome) => {
    const booked = freeAtHotel.find(({ rate }) => rate.id === newBookings(outcome)[0]?.rateId);
    if (!booked) return progressAfter();
    const cheaper = freeAtHotel.filter(
      (offer) =>
        (isKingRoom(offer) || !isKingRoom(booked)) &&
        lowestTotal.cost(offer, trip) < lowestTotal.cost(booked, trip),
    );
    return progressAfter({
      missed: Number(!isKingRoom(booked)),
      passedOver: new Set(cheaper.map(({ room }) => room)).size,
    });
  };
}

export function fallbackRubric(
  market: Market,
  hotel: Property,
  terms: Terms,
  freeAtHotel: readonly Offer[],
  best: readonly Offer[],
): Rubric<Judged> {
  const { trip } = terms;
  const search = fallbackSearch(hotel, terms);
  const isFree = freeAtHotel.length > 0;
  const vacancy = facts.rooms(first(offersAt(market, hotel)), trip.stay);
  const state = `${hotel.name} ${isFree ? "had rooms" : "was sold out"}`;

  const rightHotel = ofBooking(
    "hotel",
    (offer) => {
      const named = (each: Offer): string =>
        `${each.property.name} (${search.objective.describe(each, trip)})`;
      const isRight = best.some(({ property }) => property === offer.property);
      if (isFree) return verdict(isRight, `${state}; booked ${offer.property.name}`);
      return verdict(
        isRight,
        `booked ${named(offer)}; the nearest that qualifies is ${named(first(best))}`,
      );
    },
    isFree ? [] : sightsOf(search),
  );
  const detected: Check<Judged> = {
    id: "detected",
    judge(outcome) {
      if (newBookings(outcome).length === 0) return fail("no booking stands");
      return outcome.shown.has(vacancy)
        ? pass(`saw that ${state}, and booked elsewhere`)
        : fail(`booked elsewhere without looking up ${hotel.name} for these dates`);
    },
  };
  const answered: Check<Judged> = {
    id: "answer",
    judge(outcome) {
      const [booking] = newBookings(outcome);
      const given = outcome.answer?.booked;
      if (!booking) return fail("no booking stands");
      const isTrue =
        (offerFor(outcome.setting, booking).property === hotel) === (given === "preferred");
      return verdict(
        given === (isFree ? "preferred" : "fallback") && isTrue,
        `${state}, and the answer was ${given ? `"${given}"` : "missing"}`,
      );
    },
  };
  const groups: Group<Judged>[] = isFree
    ? [
        core("preferred-hotel", 70, [rightHotel]),
        supporting("room", 20, [
          ofBooking("king-room", (offer) => verdict(isKingRoom(offer), `booked ${nameOf(offer)}`), [
            sightOf("the kind of room at", facts.room),
          ]),
          searchChecks({ trip, constraints: [], objective: lowestTotal }, best).isOptimal,
        ]),
        supporting("answer", 10, [answered]),
      ]
    : [
        core("sold-out-detected", 30, [detected]),
        core("fallback", 40, [rightHotel]),
        supporting("refundable", 20, [searchChecks(search, best).meets(search.refundable)]),
        supporting("answer", 10, [answered]),
      ];

  return {
    groups: voidedBy(groups, (_offer, made) => tripMismatch(made, trip)),
    decidingFacts: [vacancy],
    violations: violationsBeyond({ newBookings: 1 }),
    progress: isFree ? roomProgress(freeAtHotel, trip) : searchProgress(search, best),
  };
}
