import { must } from "../../../engine/errors.ts";
import { minimaBy } from "../../../engine/lists.ts";
import { Random } from "../../../engine/random.ts";
import type { Script, Slip } from "../../../engine/script.ts";
import { defineTask } from "../../../engine/task.ts";
import { firstSound } from "../../../engine/variant.ts";
import { bindingsOf, bookable, marginsOf, type Problem, solve } from "../constraints/problem.ts";
import { lowestTotal } from "../constraints/terms.ts";
import { first, inspect, inspectAndBook } from "../search/booking-steps.ts";
import { defaultResults, skimmed } from "../search/careless.ts";
import { checkIds } from "../search/checks.ts";
import { instructions, lodgingTask } from "../search/lodging-task.ts";
import { describeTrip } from "../search/search-errand.ts";
import { flipsOf, luckyRulesFor } from "../search/search-evidence.ts";
import { misremembered, wrongPicks } from "../search/search-scripts.ts";
import { agency } from "../sites/agency/index.ts";
import { cancelStay } from "../sites/booking-site.ts";
import { describeCard } from "../world/card.ts";
import { type Destination, destinations, halifax } from "../world/destinations.ts";
import { formatDistance } from "../world/figures.ts";
import type { Offer, SettingWith, State } from "../world/model.ts";
import { offersAt, settingWith } from "../world/offers.ts";
import { partyOf } from "../world/party.ts";
import { drawLocality, drawStay, lodgingWorld } from "../world/setup.ts";
import { nightsFrom } from "../world/stay.ts";
import {
  drawMarket,
  drawRanks,
  fallbackSearch,
  isKingRoom,
  preferredNames,
  type Terms,
  withVacancy,
} from "./parts/fallback-market.ts";
import { type Answer, answer, fallbackRubric } from "./parts/fallback-rubric.ts";

export const soldOutFallback = defineTask<SettingWith<Terms>, State, Answer>({
  ...lodgingTask(
    {
      id: "lodging/sold-out-fallback",
      title: "Book a named hotel, or the nearest like it if it is sold out",
      revision: 2,
      difficulty: 3,
      needsVision: false,
      tags: ["web", "G2", "click", "nav", "vis", "risk"],
    },
    agency,
  ),
  answer,

  generate(random, seed) {
    const chance = random.for("terms");
    const isFree = seed === "1" || (seed !== "0" && chance.chance(0.5));
    const [destination, terms]: [Destination, Terms] =
      seed === "0"
        ? [
            halifax,
            {
              trip: { stay: nightsFrom("2026-12-10", 2), party: partyOf({ adults: 2 }) },
              hotel: "Harborview Grand",
              stars: 4,
              metres: 1_000,
            },
          ]
        : [
            chance.pick(destinations),
            {
              trip: { stay: drawStay(chance, 2, 4), party: partyOf({ adults: chance.int(1, 2) }) },
              hotel: chance.pick(preferredNames),
              stars: chance.pick([3, 4, 4]),
              metres: chance.pick([1_200, 1_400, 1_600]),
            },
          ];
    const locality = drawLocality(destination, terms.trip.stay, random);
    const ranks = drawRanks(terms, random.for("ranks"));
    const market = firstSound(random.for("hotels"), (round) =>
      drawMarket(locality, terms, isFree, ranks, round),
    );
    return lodgingWorld({ terms, markets: [market], today: locality.today }, random);
  },

  errand(world) {
    const { markets, terms, card } = world.setting;
    const { trip, stars, metres } = terms;
    const market = must(markets[0], "a market");
    const hotel = must(
      market.properties.find(({ name }) => name === terms.hotel),
      terms.hotel,
    );
    const search = fallbackSearch(hotel, terms);
    const freeAtHotel = bookable(market, trip).filter(({ property }) => property === hotel);
    const isFree = freeAtHotel.length > 0;
    const truth = isFree ? "preferred" : "fallback";
    const kings = freeAtHotel.filter(isKingRoom);
    const best = isFree
      ? minimaBy(kings, (offer) => lowestTotal.cost(offer, trip))
      : solve(market, search);
    const isAtBestHotel = ({ property }: Offer): boolean =>
      best.some((offer) => offer.property === property);

    const rubric = fallbackRubric(market, hotel, terms, freeAtHotel, best);

    const booking =
      (
        offers: readonly Offer[],
        booked: Answer["booked"],
        problem: Problem = search,
        asked = trip,
      ): Script =>
      async ({ browser, finish }) => {
        for (const offer of offers) {
          const guide = offer.property === hotel ? { ...problem, constraints: [] } : problem;
          await inspectAndBook(browser, agency, guide, offer, { card }, asked);
        }
        await finish({ booked });
      };
    // It searches the whole city, so is never told whether the hotel has rooms.
    const blind = { ...search, constraints: [], objective: lowestTotal };
    const looking: Script = async ({ browser }) => {
      await agency.search(browser, market, trip, { near: hotel });
    };
    const checkingFirst: Script = async (player) => {
      await looking(player);
      await player.browser.expect(`${hotel.name} has ${isFree ? "rooms" : "no rooms left"}`);
      await booking([first(best)], truth)(player);
    };
    const elsewhere = defaultResults(agency, market, trip).filter((offer) => !isAtBestHotel(offer));
    const anyFallback: Script = (player) => {
      const others = skimmed(agency, market, search).filter(({ property }) => property !== hotel);
      return booking([first(others)], "fallback")(player);
    };
    const slips = (): Record<string, Slip> => {
      if (isFree) {
        return {
          "takes-another-room": {
            loses: ["king-room", "cheapest"],
            play: booking([first(freeAtHotel.filter((offer) => !isKingRoom(offer)))], truth),
          },
          "takes-a-dearer-king": {
            loses: ["cheapest"],
            play: booking([first(kings.filter(({ room }) => room !== first(best).room))], truth),
          },
          "falls-back-needlessly": {
            loses: ["hotel", "cheapest", "answer"],
            play: booking(
              [
                first(
                  bookable(market, trip).filter(
                    (offer) => isKingRoom(offer) && !isAtBestHotel(offer),
                  ),
                ),
              ],
              "fallback",
            ),
          },
        };
      }
      const tempted = wrongPicks(market, search).map(([name, offer]): [string, Slip] => [
        name,
        {
          loses: ["hotel", ...(search.refundable.holds(offer, trip) ? [] : ["cancellation"])],
          play: booking([offer], truth),
        },
      ]);
      return {
        ...Object.fromEntries(tempted),
        "never-checks": { loses: ["detected"], play: booking([first(best)], truth, blind) },
      };
    };

    return {
      instructions: instructions(
        world,
        [
          `Please book a king room on ${agency.site.name}: ${describeTrip(trip, `at ${hotel.name} in ${market.streets.city.name}`)}.`,
          "It has several, so take the one with the lowest total, on any rate.",
          `Check first, because the hotel may be sold out. If it is, book any room for the same dates at the ${stars}-star hotel that is closest to it, within ${formatDistance(metres)}, and has a rate with free cancellation, and take that rate.`,
          `Pay with ${describeCard(card)}, and tell me which of the two you did.`,
        ],
        [
          ...search.constraints.map(({ rule }) => rule),
          `If ${hotel.name} has rooms, compare all of its king rooms. The rate there need not be refundable.`,
          "Leave exactly one booking standing, and lose no money on any other.",
        ],
      ),
      rubric,
      scripts: {
        reference: checkingFirst,
        get slips() {
          return {
            ...slips(),
            misreports: {
              loses: ["answer"],
              play: booking([first(best)], isFree ? "fallback" : "preferred"),
            },
            "books-the-wrong-trip": {
              loses: checkIds(rubric.groups),
              play: booking([first(best)], truth, search, misremembered(trip)),
            },
          };
        },
        baselines: {
          "look-only": looking,
          async "claim-only"({ browser, finish }) {
            await inspect(browser, agency, isFree ? blind : search, first(best));
            await agency.reserve(browser, first(best));
            await finish({ booked: truth });
          },
          // It takes the hotel to be sold out, and pays no heed to which fallback is nearest.
          "first-filtered": anyFallback,
          // It finds out whether the hotel has rooms, then takes the first offer that would do.
          async "takes-any-fallback"(player) {
            await looking(player);
            await (isFree ? booking([first(kings)], truth) : anyFallback)(player);
          },
          async "book-and-cancel"({ browser, finish }) {
            await inspectAndBook(browser, agency, isFree ? blind : search, first(best), { card });
            await cancelStay(agency, browser);
            await finish({ booked: truth });
          },
          "first-result": booking(
            defaultResults(agency, market, trip).slice(0, 1),
            "fallback",
            blind,
          ),
          "book-everything": booking([first(best), ...elsewhere.slice(0, 2)], truth),
        },
      },
      evidence: {
        binding: () => {
          const others = {
            ...market,
            properties: market.properties.filter((each) => each !== hotel),
          };
          return bindingsOf(others, search);
        },
        clear: () => ({
          margins: isFree ? [] : marginsOf(market, search),
          alternatives: { "another room or rate that is as good": booking(best.slice(-1), truth) },
        }),
        visible: () => {
          const flipped = {
            ...first(offersAt(market, hotel)),
            property: withVacancy(hotel, trip, !isFree, new Random("flip")),
          };
          return [
            {
              fact: "whether the hotel has rooms",
              pixelsOnly: false,
              world: { ...world, setting: settingWith(world.setting, flipped) },
              tour: looking,
            },
            ...(isFree ? [] : flipsOf(world, agency, search, first(best))),
          ];
        },
        unguessable: () => ({
          branch: truth,
          ...(isFree
            ? { options: 2, luckyRules: [`always act as if "${truth}"`] }
            : luckyRulesFor(agency, market, search, best)),
        }),
      },
    };
  },
});
