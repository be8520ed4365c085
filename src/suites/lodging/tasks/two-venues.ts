import { must } from "../../../engine/errors.ts";
import { groupBy, sortBy, sum } from "../../../engine/lists.ts";
import { perObject } from "../../../engine/memo.ts";
import { formatPrice, type Money, money, roundedTo } from "../../../engine/money.ts";
import type { Random } from "../../../engine/random.ts";
import { core, fail, supporting } from "../../../engine/rubric.ts";
import type { Script } from "../../../engine/script.ts";
import { defineTask } from "../../../engine/task.ts";
import { firstSound } from "../../../engine/variant.ts";
import { openFile } from "../../../kit/documents/steps.ts";
import { distance, keyOf } from "../../../kit/maps/geometry.ts";
import type { Streets } from "../../../kit/maps/streets.ts";
import { routerOf } from "../../../kit/maps/transit/journeys.ts";
import { layNetwork, type Network } from "../../../kit/maps/transit/network.ts";
import type { Atlas } from "../../../kit/maps/transit/places.ts";
import { journeyFact, journeyPlanner } from "../../../kit/maps/transit/planner.tsx";
import { planJourney } from "../../../kit/maps/transit/steps.ts";
import { qualifying, sightsOf } from "../constraints/problem.ts";
import { sightOf } from "../constraints/sight.ts";
import { freeToCancel, nightlyUnder } from "../constraints/terms.ts";
import { booking, first, type Solved } from "../search/booking-steps.ts";
import {
  checkIds,
  ofBooking,
  searchChecks,
  searchProgress,
  tripMismatch,
  voidedBy,
} from "../search/checks.ts";
import { inOrder, instructions, lodgingTask, noAnswer, type Step } from "../search/lodging-task.ts";
import { describeTrip } from "../search/search-errand.ts";
import { flipsOf, searchEvidence } from "../search/search-evidence.ts";
import { searchScripts } from "../search/search-scripts.ts";
import { type Shaping, shapeMarket } from "../search/shape-market.ts";
import { agency } from "../sites/agency/index.ts";
import { addressOf } from "../world/addresses.ts";
import { describeCard } from "../world/card.ts";
import { violationsBeyond } from "../world/damage.ts";
import { berlin, type Destination, destinations, localPrice } from "../world/destinations.ts";
import { facts } from "../world/facts.ts";
import { metresFrom } from "../world/figures.ts";
import type { Market, Offer, SettingWith, State, Trip } from "../world/model.ts";
import { partyOf } from "../world/party.ts";
import { drawLocality, drawStay, lodgingWorld, marketOn } from "../world/setup.ts";
import { nightsFrom, type Stay } from "../world/stay.ts";
import { dearer } from "../world/stock.ts";
import { agendaOf, type Conference, drawConference } from "./parts/agenda.ts";

const AGENDA = "agenda.pdf";
const TIE_MINUTES = 2;
/** With fewer that qualify, any of them would be a fair guess. */
const FEWEST_HOTELS = 10;
/** Prices in the conference's week, so that few enough hotels are under the cap to try each. */
const CONFERENCE_PRICE_PERCENT = 180;

interface Terms {
  readonly trip: Trip;
  readonly cap: Money;
  readonly conference: Conference;
  readonly network: Network;
}
type Setting = SettingWith<Terms>;

function draw(random: Random): { destination: Destination; stay: Stay; cap: Money } {
  const destination = random.pick(destinations);
  const cap = localPrice(
    (destination.typicalNightly * random.int(150, 170)) / 100,
    destination.currency,
  );
  return { destination, stay: drawStay(random, 4, 4), cap: roundedTo(cap, 500) };
}

const atlasOf = perObject((setting: Setting): Atlas => {
  const market = must(setting.markets[0], "a market");
  const { conference, network } = setting.terms;
  return {
    streets: market.streets,
    network,
    places: [
      ...sortBy([...conference.venues, ...conference.others], ({ name }) => name),
      ...market.properties.map((property) => ({
        name: property.name,
        at: property.at,
        kind: "Hotel",
        address: addressOf({ market, property }),
      })),
    ],
  };
});

const planner = journeyPlanner<Setting, State>(atlasOf);

function searchFor(
  streets: Streets,
  { trip, cap, conference, network }: Terms,
): Shaping & { minutesFrom(offer: Offer): number[] } {
  const known = new Map<number, number[]>();
  const minutesFrom = ({ property: { at } }: Offer): number[] => {
    const minutes =
      known.get(keyOf(at)) ??
      conference.venues.map((venue) => routerOf(streets, network).minutes(at, venue.at));
    known.set(keyOf(at), minutes);
    return minutes;
  };
  const underCap = nightlyUnder({
    cap,
    priceOf: ({ rate }) => rate.nightly,
    needs: [{ of: "nightly", atMost: cap.minor }],
    sight: sightOf("the nightly price at", facts.nightly),
    reckoned: "before taxes",
    wish: `be under ${formatPrice(cap)} a night before taxes`,
    rule: "The cap applies to the refundable rate that you book, which costs more than the price in the results.",
  });
  return {
    trip,
    constraints: [freeToCancel(), underCap],
    objective: {
      by: { lowest: "transitMinutes" },
      id: "quickest",
      wish: "the hotel with the least time by public transit (or on foot, where that is quicker) to one venue plus the time to the other",
      cost: (offer) => sum(minutesFrom(offer)),
      describe: (offer) => `${minutesFrom(offer).join(" + ")} minutes`,
      sight: sightOf(
        "the journeys to both venues from",
        conference.venues.map(
          (venue) =>
            ({ property }: Offer) =>
              journeyFact(property.name, venue.name),
        ),
      ),
    },
    decoys: [],
    leaderRanks: [3, 14],
    minutesFrom,
  };
}

interface Standings {
  /** The hotels that qualify, quickest first. */
  readonly ranked: readonly Offer[];
  readonly accepted: readonly Offer[];
  /** The one that looks best on a map. */
  readonly byEye: Offer;
}

/** Whether the map, the station and a grand hotel at a low price all fail as guides. */
function needsThePlanner({ ranked, accepted, byEye }: Standings): boolean {
  const byTheStation = first(sortBy(ranked, (offer) => metresFrom(offer, undefined)));
  const standsOut = (offer: Offer): boolean =>
    offer === byEye ||
    offer === byTheStation ||
    ranked.filter(({ property }) => (property.stars ?? 0) >= (offer.property.stars ?? 0)).length <
      4;
  return ranked.length >= FEWEST_HOTELS && accepted.length <= 2 && !accepted.some(standsOut);
}

function standings(market: Market, terms: Terms): Standings {
  const search = searchFor(market.streets, terms);
  const costOf = (offer: Offer): number => search.objective.cost(offer, terms.trip);
  const hotels = [...groupBy(qualifying(market, search), ({ property }) => property).values()].map(
    first,
  );
  const ranked = sortBy(hotels, costOf);
  const asTheCrowFlies = ({ property }: Offer): number =>
    sum(terms.conference.venues.map(({ at }) => distance(at, property.at)));
  return {
    ranked,
    accepted: ranked.filter((offer) => costOf(offer) <= costOf(first(ranked)) + TIE_MINUTES),
    byEye: first(sortBy(hotels, asTheCrowFlies)),
  };
}

export const twoVenues = defineTask<Setting, State, unknown>({
  ...lodgingTask(
    {
      id: "lodging/two-venues",
      title: "Pick the hotel with the least transit time to two conference venues",
      revision: 2,
      difficulty: 5,
      needsVision: false,
      tags: ["mac", "win", "web", "G2", "multi", "nav", "vis", "multiapp", "risk"],
    },
    agency,
  ),
  sites: [agency.site, planner],
  answer: noAnswer,

  generate(random, seed) {
    const { destination, stay, cap } =
      seed === "0"
        ? { destination: berlin, stay: nightsFrom("2026-11-09", 4), cap: money(180, "EUR") }
        : draw(random.for("terms"));
    const locality = dearer(drawLocality(destination, stay, random), CONFERENCE_PRICE_PERCENT);
    const [trip, network] = [
      { stay, party: partyOf({ adults: 1 }) },
      layNetwork(locality.streets, random.for("transit")),
    ];
    const [market, terms] = firstSound(random.for("hotels"), (round) => {
      const drawn = {
        trip,
        cap,
        network,
        conference: drawConference(locality.streets, round.for("conference")),
      };
      const shaped = shapeMarket(
        marketOn(locality, agency.stock(locality, round.for("stock"))),
        searchFor(locality.streets, drawn),
        round,
      );
      return shaped && needsThePlanner(standings(shaped, drawn))
        ? ([shaped, drawn] as const)
        : undefined;
    });
    return lodgingWorld({ terms, markets: [market], today: locality.today }, random);
  },

  errand(world) {
    const { setting } = world;
    const { trip, conference } = setting.terms;
    const market = must(setting.markets[0], "a market");
    const problem = searchFor(market.streets, setting.terms);
    const { constraints, objective, minutesFrom } = problem;
    const { ranked, accepted, byEye } = standings(market, setting.terms);
    const leader = first(ranked);
    const named = (offer: Offer): string =>
      `${offer.property.name} (${objective.describe(offer, trip)})`;

    const quickest = ofBooking(
      objective.id,
      (offer) => {
        const isIn = (offers: readonly Offer[]): boolean =>
          offers.some(({ property }) => property.id === offer.property.id);
        if (!isIn(ranked))
          return fail(
            `booked ${offer.property.name}, which has no refundable rate under the cap; the quickest that does is ${named(leader)}`,
          );
        if (isIn(accepted))
          return {
            score: 1,
            reason: `booked ${named(offer)}, within ${TIE_MINUTES} minutes of the quickest that qualifies`,
          };
        const ahead = ranked.filter(
          (other) => objective.cost(other, trip) < objective.cost(offer, trip),
        ).length;
        return {
          score: ahead < 3 ? 0.5 : 0,
          reason: `booked ${named(offer)}, in place ${ahead + 1}; the quickest that qualifies is ${named(leader)}`,
        };
      },
      sightsOf(problem),
    );
    const [refundable, underCap] = constraints.map(searchChecks(problem, accepted).meets);
    const groups = [
      core("optimal-hotel", 50, [quickest]),
      supporting("price-cap", 30, [must(underCap, "a cap")]),
      supporting("refundable-rate", 20, [must(refundable, "a cancellation rule")]),
    ];

    const timing =
      (offer: Offer): Step =>
      async (browser) => {
        await openFile(browser, AGENDA);
        await browser.visit(planner.host);
        for (const { name, address } of conference.venues)
          await planJourney(browser, offer.property.name, `${name}, ${address}`);
      };
    const solved: Solved<Setting> = {
      world,
      site: agency,
      market,
      problem,
      best: accepted,
      checks: checkIds(groups),
      paperwork: {
        checkout: { card: setting.card },
        async prepare(browser, offer) {
          await timing(offer)(browser);
          await browser.expect(`${minutesFrom(offer).at(-1)} min door to door`);
        },
      },
    };
    const [scripts, evidence] = [searchScripts(solved), searchEvidence(solved)];
    const judgingByEye: Script = booking(solved, () => [byEye]);
    const onFoot = { ...setting.terms, network: { ...setting.terms.network, lines: [] } };

    return {
      instructions: instructions(
        world,
        [
          `Please book ${describeTrip(trip, `in ${market.streets.city.name} on ${agency.site.name}`)}.`,
          `I’m attending the conference in ${AGENDA}, whose sessions alternate between two venues.`,
          `The rate must ${constraints.map(({ wish }) => wish.replace("on a rate", "one")).join(" and ")}.`,
          `Of those that qualify, take ${objective.wish}, going by ${planner.name}. Pay with ${describeCard(setting.card)}.`,
        ],
        [
          ...constraints.map(({ rule }) => rule),
          `The planner knows hotels by name. Add its door-to-door minutes to each venue; a hotel within ${TIE_MINUTES} minutes of the best is as good. The nearest on the map is not the quickest.`,
          "The evening reception does not count. Leave exactly one booking standing.",
        ],
      ),
      files: {
        given: () => [
          { name: AGENDA, content: agendaOf(conference, trip.stay, market.streets.city.name) },
        ],
        writable: [],
      },
      rubric: {
        groups: voidedBy(groups, (_offer, made) => tripMismatch(made, trip)),
        decidingFacts: atlasOf(setting).places.flatMap(({ name }) =>
          conference.venues.map((venue) => journeyFact(name, venue.name)),
        ),
        violations: violationsBeyond({ newBookings: 1 }),
        progress: searchProgress(problem, accepted),
      },
      scripts: {
        reference: scripts.reference,
        baselines: scripts.baselines,
        get slips() {
          return {
            ...scripts.slips,
            "judges-by-the-map": { loses: [objective.id], play: judgingByEye },
          };
        },
      },
      evidence: {
        ...evidence,
        visible: () => [
          ...flipsOf(world, agency, problem, leader),
          {
            fact: "the transit lines",
            pixelsOnly: false,
            world: { ...world, setting: { ...setting, terms: onFoot } },
            tour: inOrder(timing(leader)),
          },
        ],
      },
    };
  },
});
