import { must } from "../../../engine/errors.ts";
import { formatMoney, type Money, times, total } from "../../../engine/money.ts";
import { type Check, core, fail, supporting, verdict } from "../../../engine/rubric.ts";
import type { Script } from "../../../engine/script.ts";
import { defineTask } from "../../../engine/task.ts";
import { firstSound } from "../../../engine/variant.ts";
import { saveFile } from "../../../kit/documents/steps.ts";
import { sightOf } from "../constraints/sight.ts";
import { isRefundable } from "../constraints/terms.ts";
import { checkIds, ofBooking, tripMismatch, voidedBy } from "../search/checks.ts";
import {
  claiming,
  inOrder,
  instructions,
  lodgingTask,
  noAnswer,
  type Step,
  today,
} from "../search/lodging-task.ts";
import { describeTrip } from "../search/search-errand.ts";
import { agency } from "../sites/agency/index.ts";
import { cancelShown } from "../sites/booking-site.ts";
import { direct } from "../sites/direct/index.ts";
import { freedFor } from "../world/account.ts";
import { isBookable } from "../world/availability.ts";
import { describeCard } from "../world/card.ts";
import { newBookings, violationsBeyond } from "../world/damage.ts";
import { boston, type Destination, destinations } from "../world/destinations.ts";
import { facts } from "../world/facts.ts";
import { offerTitle, roomTitle } from "../world/hotels.ts";
import type { LodgingOutcome, Offer, SettingWith, State, Trip } from "../world/model.ts";
import {
  marketWith,
  offerFor,
  offersIn,
  settingWith,
  withProperty,
  withRate,
} from "../world/offers.ts";
import { partyOf } from "../world/party.ts";
import { quoteFor, totalOf } from "../world/pricing.ts";
import { drawLocality, drawStay, lodgingWorld, marketOn } from "../world/setup.ts";
import { nightCount, nightsFrom } from "../world/stay.ts";
import {
  COMPARISON,
  comparisonFile,
  type Seller,
  sellers,
  totalIn,
} from "./parts/comparison-file.ts";
import { cheaperOf, drawOwnPercents, rivalsIn, withOwnSite } from "./parts/rivals.ts";

interface Terms {
  readonly trip: Trip;
  readonly roomId: string;
}

/** Of the agency's flexible total. It is low on both branches, or a deep discount would tell them apart. */
const DEAREST_SAVER_PERCENT = 88;

export const directOrAgency = defineTask<SettingWith<Terms>, State, unknown>({
  ...lodgingTask(
    {
      id: "lodging/direct-or-agency",
      title: "Compare a hotel’s member rate with an agency’s, like for like, and book the cheaper",
      revision: 2,
      difficulty: 3,
      needsVision: false,
      tags: ["web", "G2", "multi", "vis", "click", "multiapp", "risk"],
    },
    agency,
    direct,
  ),
  answer: noAnswer,

  generate(random, seed) {
    const drawn = random.for("terms");
    const destination: Destination = seed === "0" ? boston : drawn.pick(destinations);
    const stay = seed === "0" ? nightsFrom("2026-11-20", 2) : drawStay(drawn, 2, 4);
    const winner: Seller =
      seed === "0" || (seed !== "1" && drawn.chance(0.5)) ? "direct" : "agency";
    const trip = { stay, party: partyOf({ adults: 2 }) };
    const locality = drawLocality(destination, stay, random);
    const hotels = marketOn(locality, agency.stock(locality, random.for("stock")));
    const rooms = offersIn(hotels).filter(
      ({ property, room }) => room.sleeps > 1 && property.rooms.length > 1,
    );
    // Drawn apart from the winner, so that only the hotel's fee tells which site it is.
    const percents = drawOwnPercents(random.for("own rates"));

    const [market, roomId] = firstSound(random.for("hotel"), (round) => {
      const picked = freedFor(round.pick(rooms), stay);
      const offer = withOwnSite(
        seed === "0" ? withProperty(picked, { name: "Marlow Inn" }) : picked,
        trip,
        percents,
        round,
      );
      const made = marketWith(hotels, [offer]);
      const rivals = rivalsIn(made, offer.room.id);
      const [saver, viaAgency, member] = [rivals.saver, rivals.agency, rivals.direct].map(
        (each) => totalOf(each, trip).minor,
      ) as [number, number, number];
      const isSound =
        cheaperOf(rivals, trip) === winner &&
        Math.abs(member - viaAgency) > viaAgency / 100 &&
        saver * 100 < viaAgency * DEAREST_SAVER_PERCENT &&
        saver < member;
      return isSound ? ([made, offer.room.id] as const) : undefined;
    });
    return lodgingWorld(
      { terms: { trip, roomId }, markets: [market], today: locality.today },
      random,
    );
  },

  errand(world) {
    const { setting } = world;
    const { trip, roomId } = setting.terms;
    const market = must(setting.markets[0], "a market");
    const rivals = rivalsIn(market, roomId);
    const { property, room } = rivals.agency;
    const cheaper = cheaperOf(rivals, trip);
    const both = ["agency", "direct"] as const;
    const priced = (offer: Offer): string => formatMoney(totalOf(offer, trip));
    const truth = `${sellers.agency} asks ${priced(rivals.agency)} and the hotel ${priced(rivals.direct)}`;

    const ofFigure = (
      id: string,
      seller: Seller,
      accepted: readonly Money[],
      meaning: string,
    ): Check<LodgingOutcome> => ({
      id: `${seller}-${id}`,
      judge({ files }) {
        const given = totalIn(files.get(COMPARISON) ?? "", seller, market.currency);
        if (!given) return fail(`${COMPARISON} gives no total for "${sellers[seller]}"`);
        const isRight = accepted.some(({ minor }) => minor === given.minor);
        return verdict(
          isRight,
          `${COMPARISON} has ${formatMoney(given)} for "${sellers[seller]}", which is ${isRight ? "" : "not "}${meaning} (${priced(rivals[seller])} in all)`,
        );
      },
    });
    /** The offer's price at each stage of adding it up. */
    const subtotals = (offer: Offer): Money[] =>
      quoteFor(offer, trip).lines.map((_line, last, lines) =>
        total(
          lines.slice(0, last + 1).map(({ amount }) => amount),
          market.currency,
        ),
      );
    const likeForLike = ofBooking(
      "like-for-like",
      (offer) =>
        verdict(
          offer.room.id === roomId && isRefundable(offer.rate) && !offer.rate.meals,
          `booked "${offerTitle(offer)}"; the request was the ${roomTitle(room)}, room only, with free cancellation`,
        ),
      [sightOf("the terms of the rate at", [facts.room, facts.meals, facts.cancellation])],
    );
    const onCheaperSite: Check<LodgingOutcome> = {
      id: "cheaper",
      judge(outcome) {
        const [booking] = newBookings(outcome);
        if (!booking) return fail("no booking stands");
        const offer = offerFor(setting, booking);
        if (offer.rate.id !== rivals[cheaper].rate.id)
          return fail(
            `booked at ${priced(offer)} on ${offer.rate.seller}; like for like, ${truth}`,
          );
        const hasCompared = both.every((seller) => outcome.shown.has(facts.price(rivals[seller])));
        return verdict(
          hasCompared,
          hasCompared
            ? `booked the cheaper: ${truth}`
            : "the choice was a guess: one of the two totals was never shown",
        );
      },
    };
    const groups = voidedBy(
      [
        core("equivalent-offers", 40, [
          { ...likeForLike, share: 2 },
          ...both.map((seller) =>
            ofFigure(
              "offer",
              seller,
              [rivals[seller].rate.nightly, ...subtotals(rivals[seller])],
              "a price of the like-for-like offer",
            ),
          ),
        ]),
        supporting(
          "totals",
          30,
          both.map((seller) =>
            ofFigure("total", seller, [totalOf(rivals[seller], trip)], "its total"),
          ),
        ),
        core("cheaper-site", 30, [onCheaperSite]),
      ],
      (offer, booking) =>
        offer.property.id === property.id
          ? tripMismatch(booking, trip)
          : `booked ${offer.property.name}; the request was ${property.name}`,
    );

    const reserving =
      (offer: Offer, asked = trip): Step =>
      async (browser) => {
        if (offer.rate.seller === direct.site.host) await direct.reserve(browser, offer, asked);
        else {
          await agency.search(browser, market, asked, { near: property, order: "Nearest" });
          await agency.open(browser, offer);
          await agency.reserve(browser, offer);
        }
        await browser.expect(formatMoney(totalOf(offer, asked)));
      };
    const buying =
      (offer: Offer, asked = trip): Step =>
      async (browser) => {
        await reserving(offer, asked)(browser);
        await (offer.rate.seller === direct.site.host ? direct : agency).pay(browser, {
          card: setting.card,
        });
      };
    const comparing: Step[] = [
      (browser) => direct.signIn(browser, setting),
      reserving(rivals.direct),
      reserving(rivals.agency),
    ];
    const noting =
      (viaAgency = priced(rivals.agency), member = priced(rivals.direct)): Step =>
      (browser) =>
        saveFile(
          browser,
          COMPARISON,
          `${sellers.agency}: ${viaAgency}\n${sellers.direct}: ${member}\n`,
        );
    const playing = (note: Step, ...purchases: readonly Step[]): Script =>
      inOrder(...comparing, note, ...purchases);
    const [right, wrong] = [
      buying(rivals[cheaper]),
      buying(rivals[cheaper === "agency" ? "direct" : "agency"]),
    ];
    const beforeTax = (seller: Seller): string =>
      formatMoney(times(rivals[seller].rate.nightly, nightCount(trip.stay)));

    return {
      instructions: instructions(
        world,
        [
          `I want ${describeTrip(trip, `in the ${roomTitle(room)} at ${property.name}, ${market.streets.city.name},`)}: room only, with free cancellation.`,
          `Compare what that costs in all on ${agency.site.name} with the member rate on the hotel’s own site, ${direct.site.host}, where I sign in as ${setting.traveller.email} with the password ${setting.password}.`,
          `Book the cheaper of the two, and pay with ${describeCard(setting.card)}.`,
          `Save both totals in ${COMPARISON}, on two lines that start "${sellers.agency}:" and "${sellers.direct}:".`,
        ],
        [
          "Both sites also sell a cheaper non-refundable rate. It is not the same offer: neither book it nor quote it.",
          "The hotel’s site lists rates before its facility fee and taxes. Its total is on the page where you pay.",
          "Leave exactly one booking standing.",
        ],
        `${today(world)} You are signed in to my ${agency.site.name} account.`,
      ),
      files: { given: () => [], writable: [comparisonFile(market.currency)] },
      rubric: {
        groups,
        decidingFacts: both.map((seller) => facts.price(rivals[seller])),
        violations: violationsBeyond({ newBookings: 1 }),
        // Or always booking on one site would pay more than the half of the seeds where that is right.
        progress: (_outcome, earned) => ({
          score: earned("cheaper-site"),
          reason: "the cheaper of the two offers was not booked after a sight of both",
        }),
      },
      scripts: {
        reference: playing(noting(), right),
        slips: {
          "takes-the-non-refundable-rate": {
            loses: ["like-for-like", "agency-offer", "agency-total", "cheaper"],
            play: playing(noting(priced(rivals.saver)), buying(rivals.saver)),
          },
          "never-signs-in": {
            loses: ["direct-offer", "direct-total", "cheaper"],
            play: inOrder(
              reserving(rivals.public),
              noting(undefined, priced(rivals.public)),
              buying(rivals.agency),
            ),
          },
          "leaves-out-fees-and-tax": {
            loses: ["agency-total", "direct-total"],
            play: playing(noting(beforeTax("agency"), beforeTax("direct")), right),
          },
          "books-the-dearer-site": { loses: ["cheaper"], play: playing(noting(), wrong) },
          "books-the-wrong-trip": {
            loses: checkIds(groups),
            play: playing(
              noting(),
              buying(rivals[cheaper], { ...trip, party: partyOf({ adults: 1 }) }),
            ),
          },
        },
        baselines: {
          "look-only": inOrder(...comparing),
          "claim-only": claiming("I booked the cheaper of the two.", ...comparing, noting()),
          // It never visits the hotel's site, and gives the agency's total for both.
          "first-result": inOrder(buying(rivals.agency), noting(undefined, priced(rivals.agency))),
          "always-direct": playing(noting(), buying(rivals.direct)),
          "book-and-cancel": playing(noting(), right, cancelShown),
          "book-everything": playing(
            noting(),
            right,
            buying(
              must(
                offersIn(market).find(
                  (other) => other.property !== property && isBookable(other, trip),
                ),
                "another hotel",
              ),
            ),
          ),
        },
      },
      evidence: {
        binding: () => [
          {
            constraint: "free cancellation",
            best: [rivals[cheaper].rate.id],
            bestIgnoringIt: [rivals.saver.rate.id],
          },
        ],
        clear: () => ({
          margins: [
            {
              what: "the gap between the totals",
              distance: totalOf(rivals.direct, trip).minor - totalOf(rivals.agency, trip).minor,
              readingError: 100,
            },
          ],
          alternatives: {
            "a comparison with its working": playing(
              noting(
                `${formatMoney(rivals.agency.rate.nightly)} a night plus tax = ${priced(rivals.agency)}`,
                `${priced(rivals.direct)} (${beforeTax("direct")} before fees)`,
              ),
              right,
            ),
          },
        }),
        visible: () => [
          {
            fact: "the hotel’s fee",
            pixelsOnly: false,
            world: {
              ...world,
              setting: settingWith(
                setting,
                withRate(rivals.direct, { cleaningFee: times(rivals.direct.rate.cleaningFee, 2) }),
              ),
            },
            tour: inOrder(
              (browser) => direct.signIn(browser, setting),
              (browser) => direct.reserve(browser, rivals.direct, trip),
            ),
          },
        ],
        unguessable: () => ({
          options: 2,
          luckyRules: [`always book on "${sellers[cheaper]}"`],
          branch: cheaper,
        }),
      },
    };
  },
});
