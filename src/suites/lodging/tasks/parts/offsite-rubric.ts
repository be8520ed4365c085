// How `team-offsite` is graded.
import { groupBy, sum } from "../../../../engine/lists.ts";
import { formatMoney, formatPrice, total } from "../../../../engine/money.ts";
import {
  type Check,
  core,
  fail,
  type Progress,
  pass,
  type Rubric,
  supporting,
  type Verdict,
  verdict,
} from "../../../../engine/rubric.ts";
import { count, folded, listed } from "../../../../engine/words.ts";
import { fullName } from "../../../../kit/people/names.ts";
import { isAccessible } from "../../constraints/rooms.ts";
import { needingSight, type Sight } from "../../constraints/sight.ts";
import { totalSight } from "../../constraints/terms.ts";
import { nameOf } from "../../search/checks.ts";
import { missing, progressAfter } from "../../search/shortfall.ts";
import { newBookings, violationsBeyond } from "../../world/damage.ts";
import type { LodgingOutcome, Market, Offer, Reservation, SettingWith } from "../../world/model.ts";
import { offerFor } from "../../world/offers.ts";
import { formatStay, isSameStay } from "../../world/stay.ts";
import {
  type Colleague,
  MOST_PROPERTIES,
  soloTrip,
  type Terms,
  walkLimit,
} from "./offsite-world.ts";
import type { Rooming } from "./rooming.ts";

/** Roomings are too many to rank, so one that costs this much over the lowest counts as the runner-up. */
const HALVING_PERCENT = 4;

/** "Abara, Uma" and "uma abara" are one name. */
function isNamed(person: Colleague, typed = ""): boolean {
  const words = (name: string): string =>
    String(
      folded(name)
        .match(/\p{L}+/gu)
        ?.sort(),
    );
  return words(typed) === words(fullName(person));
}

export function describeRooming({ units }: Rooming): string {
  const places = [...groupBy(units, ({ offer }) => offer.property.name)];
  return listed(
    places.map(([name, some]) => `${sum(some.map(({ adults }) => adults))} at ${name}`),
  );
}

export function offsiteRubric(
  setting: SettingWith<Terms>,
  market: Market,
  lowest: () => Rooming,
): Rubric<LodgingOutcome> {
  const { stay, team, budget } = setting.terms;
  const [near, solo] = [walkLimit(market, setting.terms), soloTrip(setting.terms)];
  const needing = team.filter(({ needsAccessibleRoom }) => needsAccessibleRoom);

  const offerOf = (booking: Reservation): Offer => offerFor(setting, booking);
  const bedroomsUsed = (booking: Reservation): number =>
    Math.min(booking.party.adults, offerOf(booking).room.bedrooms.length);
  const housedIn = (bookings: readonly Reservation[]): number =>
    Math.min(team.length, sum(bookings.map(bedroomsUsed)));
  const isNear = (booking: Reservation): boolean => near.holds(offerOf(booking), solo);
  const placesIn = (bookings: readonly Reservation[]): number =>
    new Set(bookings.map((each) => offerOf(each).property)).size;
  const ofRooms = (
    id: string,
    judge: (bookings: Reservation[]) => Verdict,
    share = 1,
    sights: readonly Sight[] = [],
  ): Check<LodgingOutcome> => ({
    id,
    share,
    judge(outcome) {
      const bookings = newBookings(outcome).filter((booking) => isSameStay(booking.stay, stay));
      if (bookings.length === 0) return fail(`no booking stands for ${formatStay(stay)}`);
      // A place beyond the walk earns nothing, whether or not its map was seen.
      const counted = bookings.filter(isNear).map(offerOf);
      return needingSight(judge(bookings), sights, counted, outcome.shown);
    },
  });
  const ofTotal = (
    id: string,
    share: number,
    judge: (paid: number, bookings: Reservation[]) => [isMet: boolean, against: string],
  ): Check<LodgingOutcome> =>
    ofRooms(
      id,
      (bookings) => {
        if (housedIn(bookings.filter(isNear)) < team.length)
          return fail("the total counts only once everyone has a bedroom within the walk");
        const paid = total(
          bookings.map(({ quote }) => quote.total),
          market.currency,
        );
        const [isMet, against] = judge(paid.minor, bookings);
        return verdict(isMet, `the bookings come to ${formatMoney(paid)}; ${against}`);
      },
      share,
      [near.sight, totalSight],
    );
  const groups = [
    supporting("own-rooms", 30, [
      ofRooms(
        "bedrooms",
        (bookings) => ({
          score: housedIn(bookings) / team.length,
          reason: `${housedIn(bookings)} of the ${team.length} are booked into a bedroom of their own`,
        }),
        2,
      ),
      ofRooms("properties", (bookings) =>
        verdict(
          placesIn(bookings) <= MOST_PROPERTIES,
          `the team is in ${count(placesIn(bookings), "place")}; the limit is ${MOST_PROPERTIES}`,
        ),
      ),
    ]),
    core("distance", 20, [
      ofRooms(
        "walk",
        (bookings) => {
          const housed = housedIn(bookings.filter(isNear));
          const far = new Set(
            bookings
              .filter((each) => !isNear(each))
              .map(
                (each) => `; ${offerOf(each).property.name} ${near.explain(offerOf(each), solo)}`,
              ),
          );
          return {
            score: housed / team.length,
            reason: `${housed} of the ${team.length} have a bedroom within the walk${[...far].join("")}`,
          };
        },
        1,
        [near.sight],
      ),
    ]),
    core(
      "accessible-assignment",
      20,
      needing.map((person, index) =>
        ofRooms(`accessible-${index + 1}`, (bookings) => {
          const [own, ...more] = bookings
            .filter(({ details }) => isNamed(person, details.guest))
            .map(offerOf);
          if (!own)
            return fail(
              `no hotel room is in the name of ${fullName(person)}, who needs an accessible one`,
            );
          const room = [own, ...more].find(isAccessible);
          return room
            ? pass(`${fullName(person)} has ${nameOf(room)}`)
            : fail(`${fullName(person)} has ${nameOf(own)}, which is not an accessible room`);
        }),
      ),
    ),
    core("budget", 30, [
      ofTotal("cap", 2, (paid) => [paid <= budget.minor, `the budget is ${formatPrice(budget)}`]),
      ofTotal("lowest", 1, (paid, bookings) => {
        const best = lowest();
        const isValid =
          placesIn(bookings) <= MOST_PROPERTIES &&
          bookings.map(offerOf).filter(isAccessible).length >= needing.length;
        return [
          isValid && paid <= best.cost,
          `the lowest that meets every need is ${formatMoney({ ...budget, minor: best.cost })}, with ${describeRooming(best)}`,
        ];
      }),
    ]),
  ];

  const progress = (outcome: LodgingOutcome, earned: (group: string) => number): Progress => {
    const needs = progressAfter(
      missing(["own-rooms", "distance", "accessible-assignment"], earned),
    );
    const paid = sum(newBookings(outcome).map(({ quote }) => quote.total.minor));
    const percentOver = paid > 0 ? 100 * (paid / lowest().cost - 1) : 0;
    if (percentOver <= 0) return needs;
    return {
      score: needs.score / (1 + percentOver / HALVING_PERCENT),
      reason: listed(
        [needs.reason, `the total is ${percentOver.toFixed(1)}% over the lowest`].filter(Boolean),
      ),
    };
  };
  return {
    groups,
    decidingFacts: near.pictureFacts?.(market) ?? [],
    violations: violationsBeyond({ newBookings: team.length, countAs: bedroomsUsed }),
    progress,
  };
}
