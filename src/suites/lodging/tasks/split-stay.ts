import { addDays } from "../../../engine/dates.ts";
import { must } from "../../../engine/errors.ts";
import { sortBy } from "../../../engine/lists.ts";
import { formatMoney } from "../../../engine/money.ts";
import type { Random } from "../../../engine/random.ts";
import {
  type Check,
  core,
  fail,
  supporting,
  type Verdict,
  verdict,
} from "../../../engine/rubric.ts";
import type { Script } from "../../../engine/script.ts";
import { defineTask } from "../../../engine/task.ts";
import { firstSound } from "../../../engine/variant.ts";
import { count, listed } from "../../../engine/words.ts";
import { needingSight, sightOf } from "../constraints/sight.ts";
import { claiming, inOrder, instructions, lodgingTask, noAnswer } from "../search/lodging-task.ts";
import { describeTrip } from "../search/search-errand.ts";
import { progressAfter } from "../search/shortfall.ts";
import { cancelShown } from "../sites/booking-site.ts";
import { totalFor } from "../sites/lodge/basket.ts";
import { lodge } from "../sites/lodge/index.ts";
import { drawLodges, lodgeNames } from "../sites/lodge/stock.ts";
import { describeCard } from "../world/card.ts";
import { describeBooking, newBookings, violationsBeyond } from "../world/damage.ts";
import { asheville, type Destination, denver, halifax, portland } from "../world/destinations.ts";
import { facts } from "../world/facts.ts";
import type {
  LodgingOutcome,
  Market,
  Offer,
  Reservation,
  SettingWith,
  State,
  Trip,
} from "../world/model.ts";
import { offerFor, offersIn, settingWith, withRoom } from "../world/offers.ts";
import { isSameParty, partyOf } from "../world/party.ts";
import { drawLocality, drawStay, lodgingWorld, marketOn } from "../world/setup.ts";
import { formatStay, nightCount, nightsFrom, nightsOf } from "../world/stay.ts";
import {
  cheapestPlans,
  costOf,
  extended,
  firstFreePlan,
  type Plan,
  plansOf,
} from "./parts/split-plans.ts";

interface Terms {
  readonly name: string;
  readonly trip: Trip;
}

type Drawn = Terms & { readonly destination: Destination; readonly changes: number };

/** With fewer ways to move as seldom, any of them would be a fair guess at the cheapest. */
const FEWEST_PLANS = 8;

const seedZero: Drawn = {
  destination: denver,
  name: "Pine Ridge Lodge",
  trip: { stay: nightsFrom("2026-12-27", 5), party: partyOf({ adults: 2 }) },
  changes: 1,
};

function draw(random: Random): Drawn {
  const stay = drawStay(random, 4, 7);
  return {
    destination: random.pick([asheville, denver, halifax, portland]),
    name: random.pick(lodgeNames),
    trip: { stay, party: partyOf({ adults: random.int(1, 2) }) },
    changes: nightCount(stay) > 5 ? random.int(1, 2) : 1,
  };
}

interface Solution {
  readonly rooms: readonly Offer[];
  readonly best: Plan;
  /** A cheaper plan with more moves, and a dearer one with as few. A sound lodge has both. */
  readonly restless: Plan | undefined;
  readonly dearer: Plan | undefined;
}

function solve(market: Market, { name, trip }: Terms): Solution {
  const rooms = offersIn(market).filter(({ property }) => property.name === name);
  const [best = [], ...others] = cheapestPlans(rooms, trip);
  const restless = others.find((plan) => costOf(plan) < costOf(best));
  const [dearer] = cheapestPlans(
    rooms.filter((room) => room !== best[0]?.offer),
    trip,
  );
  const isDearer = dearer?.length === best.length && costOf(dearer) > costOf(best);
  return { rooms, best, restless, dearer: isDearer ? dearer : undefined };
}

function describePlan(plan: Plan): string {
  return listed(plan.map(({ offer, stay }) => `the ${offer.room.name} (${formatStay(stay)})`));
}

export const splitStay = defineTask<SettingWith<Terms>, State, unknown>({
  ...lodgingTask(
    {
      id: "lodging/split-stay",
      title: "Piece a stay together from a lodge’s availability chart, with the fewest moves",
      revision: 2,
      difficulty: 4,
      needsVision: true,
      tags: ["web", "G2", "vis", "click", "nav", "risk"],
    },
    lodge,
  ),
  answer: noAnswer,

  generate(random, seed) {
    const { destination, changes, ...terms } = seed === "0" ? seedZero : draw(random.for("terms"));
    const { name, trip } = terms;
    const locality = drawLocality(destination, trip.stay, random);
    const asked = firstSound(random.for("lodge"), (round) => {
      const lodges = drawLodges(locality, [name], trip.stay, round);
      const { rooms, best, restless, dearer } = solve(marketOn(locality, lodges), terms);
      const isSound = best.length === changes + 1 && restless && dearer;
      return isSound && plansOf(best.length, rooms, trip).length >= FEWEST_PLANS
        ? lodges
        : undefined;
    });
    const others = random.for("names").sample(
      lodgeNames.filter((other) => other !== name),
      2,
    );
    const lodges = sortBy(
      [...asked, ...drawLodges(locality, others, trip.stay, random.for("others"))],
      ({ id }) => id,
    );
    return lodgingWorld(
      { terms, markets: [marketOn(locality, lodges)], today: locality.today },
      random,
    );
  },

  errand(world) {
    const { setting } = world;
    const { name, trip } = setting.terms;
    const {
      rooms,
      best,
      restless = [],
      dearer = [],
    } = solve(must(setting.markets[0], "a market"), setting.terms);
    const opening = must(best[0], "a first room");
    const [at, nights] = [opening.offer, nightsOf(trip.stay)];
    const priced = (plan: Plan): string => formatMoney(totalFor(plan, trip.party, at));

    const chart = sightOf(
      "each night of the stay on the chart of",
      nights.map((night) => () => facts.chart(night)),
    );
    const bookingsIn = (outcome: LodgingOutcome): Reservation[] =>
      sortBy(newBookings(outcome), ({ stay }) => stay.checkIn);
    const partsIn = (outcome: LodgingOutcome): Plan =>
      bookingsIn(outcome).map((made) => ({ offer: offerFor(setting, made), stay: made.stay }));
    const ofWholeStay = (
      id: string,
      judge: (plan: Plan, bookings: Reservation[]) => Verdict,
    ): Check<LodgingOutcome> => ({
      id,
      judge(outcome) {
        const [bookings, parts] = [bookingsIn(outcome), partsIn(outcome)];
        if (parts.length === 0) return fail("no booking stands");
        const isWhole =
          String(parts.flatMap(({ stay }) => nightsOf(stay))) === String(nights) &&
          parts.every(({ offer }) => offer.property.name === name) &&
          bookings.every(({ party }) => isSameParty(party, trip.party));
        return isWhole
          ? needingSight(judge(parts.reduce(extended, []), bookings), [chart], [at], outcome.shown)
          : fail(
              `booked ${listed(bookings.map((each) => describeBooking(outcome, each)))}; the request was ${describeTrip(trip, `at ${name}`)}`,
            );
      },
    });
    const booking = (...reservations: readonly Plan[]): Script =>
      inOrder(async (browser) => {
        for (const plan of reservations) await lodge.book(browser, at, trip, plan, setting.card);
      });
    const look = inOrder((browser) => lodge.lookAtChart(browser, at, trip));
    const late = {
      ...opening,
      stay: { ...opening.stay, checkIn: addDays(opening.stay.checkIn, 1) },
    };
    const signature = (plan: Plan): string =>
      plan
        .map(({ offer, stay }) => `room ${rooms.indexOf(offer) + 1} for ${nightCount(stay)}`)
        .join(", ");

    return {
      instructions: instructions(
        world,
        [
          `Please book ${describeTrip(trip, `at ${name} on ${lodge.site.name}`)}.`,
          "No one room is free for the whole stay. Change rooms as few times as possible and, among the ways of doing that, take the lowest total.",
          `Put it all in one reservation if the site allows that. Pay with ${describeCard(setting.card)}.`,
        ],
        [
          "Only the availability chart shows which rooms are free, with each night’s price. A column is the night that starts on that date.",
          "Fewer changes matter more than a lower price. Where two rooms are both free, the night on which you move changes the total.",
          "Add each room to the stay before you pay. Leave no other booking standing.",
        ],
      ),
      rubric: {
        groups: [
          supporting("full-coverage", 30, [
            ofWholeStay("coverage", (plan) =>
              verdict(true, `booked every night, in ${describePlan(plan)}`),
            ),
          ]),
          core("minimal-changes", 30, [
            ofWholeStay("changes", (plan) =>
              verdict(
                plan.length === best.length,
                `the stay has ${count(plan.length - 1, "change")} of room; the fewest possible is ${best.length - 1}`,
              ),
            ),
          ]),
          core("lowest-total", 30, [
            ofWholeStay("total", (plan) =>
              verdict(
                plan.length === best.length && costOf(plan) === costOf(best),
                `the stay comes to ${priced(plan)}; with the fewest changes, the lowest is ${priced(best)}, in ${describePlan(best)}`,
              ),
            ),
          ]),
          supporting("single-reservation", 10, [
            ofWholeStay("together", (_plan, bookings) => {
              const orders = new Set(bookings.map(({ order }) => order)).size;
              return verdict(orders === 1, `the rooms are in ${count(orders, "reservation")}`);
            }),
          ]),
        ],
        decidingFacts: nights.map(facts.chart),
        violations: violationsBeyond({
          newBookings: nights.length,
          countAs: ({ stay }) => nightCount(stay),
        }),
        progress(outcome) {
          const cost = costOf(partsIn(outcome));
          const cheaper = plansOf(best.length, rooms, trip).filter((plan) => costOf(plan) < cost);
          return progressAfter({ passedOver: cheaper.length });
        },
      },
      scripts: {
        reference: booking(best),
        slips: {
          "moves-more-to-save": { loses: ["changes", "total"], play: booking(restless) },
          "takes-a-dearer-split": { loses: ["total"], play: booking(dearer) },
          "books-each-room-apart": {
            loses: ["together"],
            play: booking(...best.map((part) => [part])),
          },
          "misses-the-first-night": {
            loses: ["coverage", "changes", "total", "together"],
            play: booking([late, ...best.slice(1)].filter(({ stay }) => nightCount(stay) > 0)),
          },
        },
        baselines: {
          "look-only": look,
          "claim-only": claiming("I booked the cheapest split stay.", (browser) =>
            lodge.choose(browser, at, trip, best),
          ),
          "first-result": booking(firstFreePlan(rooms, trip)),
          "book-and-cancel": inOrder(
            (browser) => lodge.book(browser, at, trip, best, setting.card),
            cancelShown,
          ),
          "book-everything": booking(
            best,
            dearer
              .slice(0, 1)
              .map(({ offer }) => ({ offer, stay: nightsFrom(trip.stay.checkIn, 1) })),
          ),
        },
      },
      evidence: {
        binding: () => [
          {
            constraint: "the fewest changes",
            best: [signature(best)],
            bestIgnoringIt: [signature(restless)],
          },
        ],
        clear: () => ({
          margins: [],
          alternatives: { "the rooms added last first": booking(best.toReversed()) },
        }),
        visible: () => [
          {
            fact: "which nights are taken",
            pixelsOnly: true,
            world: {
              ...world,
              setting: settingWith(
                setting,
                withRoom(at, { taken: [...at.room.taken, opening.stay] }),
              ),
            },
            tour: look,
          },
        ],
        unguessable: () => ({
          options: rooms.length * (rooms.length - 1),
          luckyRules: [signature(best)],
        }),
      },
    };
  },
});
