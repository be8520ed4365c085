// What makes levels 4 and 5 hard: things that go wrong on the way, and things that nobody says.

import { MINUTE } from "../../../../engine/clock.ts";
import { must } from "../../../../engine/errors.ts";
import { sortBy } from "../../../../engine/lists.ts";
import { minus, plus, roundedTo, times } from "../../../../engine/money.ts";
import type { Random } from "../../../../engine/random.ts";
import {
  type Decoy,
  type Problem,
  qualifying,
  readingAs,
  solve,
} from "../../constraints/problem.ts";
import { isRefundable, lowestTotal } from "../../constraints/terms.ts";
import { bedroomDesk, hostOffers, levelShower } from "../../constraints/unlisted.ts";
import { first } from "../../search/booking-steps.ts";
import type { SearchSite } from "../../sites/search-site.ts";
import { type Amenity, amenityIds } from "../../world/amenities.ts";
import { todayIn } from "../../world/availability.ts";
import { type HostTopic, hostTopicIds, REPLY_MINUTES } from "../../world/hosts.ts";
import type { Lodging, Offer, Trip } from "../../world/model.ts";
import {
  asListed,
  marketWith,
  offersIn,
  withEveryRate,
  withProperty,
  withRoom,
} from "../../world/offers.ts";
import { totalOf } from "../../world/pricing.ts";
import { nightCount } from "../../world/stay.ts";
import { habitWishes, historyFor } from "./habits.ts";
import type { Aim } from "./objectives.ts";
import type { Wish, Wishes, WishMaker } from "./wishes.ts";

const SELL_OUT_MINUTES = 30;
const SHARE_SELLING_FAST = 0.8;
/** How many places past the best stay, in the objective's order, homes may still be selling. */
const SELLING_PAST_BEST = [3, 15] as const;
const SHARE_WITH_A_LOSS = 0.15;

/** What an errand asks for, and where. */
export interface Choices {
  readonly site: SearchSite;
  readonly wishes: readonly Wish[];
  readonly aim: Aim;
}

export interface Upset {
  /** What the `rules` prompt says of it, beyond its wish's own rule. */
  readonly rule?: string;
  /** What the client says of it. */
  readonly remarks?: readonly string[];
  worksOn(site: SearchSite): boolean;
  suits?(choices: Choices): boolean;
  /** One of these is added to the errand. */
  readonly wishes?: Wishes;
  /** Edits each listing before the market is shaped, so that no edited one stands out. */
  stock?(offer: Offer, choices: Choices, random: Random): Offer;
  decoy?(choices: Choices, trip: Trip): Decoy;
  /** Edits the finished world, and leaves its best stay the best. */
  finish?(world: Lodging, choices: Choices, problem: Problem, random: Random): Lodging;
}

function amenityAskedBy({ needs }: Wish): Amenity | undefined {
  return amenityIds.find((id) => needs.some(({ of, has }) => of === "amenities" && has === id));
}

const priceChange: Upset = {
  rule: "A listed price may be out of date. The checkout’s total is the one that counts, so compare again if it differs.",
  worksOn: (site) => site.payment !== "saved card",
  suits: ({ aim }) => aim.id === lowestTotal.id,
  decoy: (_choices, trip) => ({
    name: "misses-the-new-price",
    misread: (problem) => ({
      ...problem,
      objective: { ...problem.objective, cost: (offer) => totalOf(asListed(offer), trip).minor },
    }),
    from: "worse",
    plant(offer, leader, random) {
      const gap = times(
        minus(totalOf(offer, trip), totalOf(leader, trip)),
        1,
        nightCount(trip.stay),
      );
      const rise = roundedTo(plus(gap, times(leader.rate.nightly, random.int(2, 5), 100)), 100);
      return withEveryRate(offer, (rate) => ({
        ...rate,
        listedNightly: minus(rate.nightly, rise),
      }));
    },
  }),
};

const paymentTimeout: Upset = {
  rule: "A payment that times out may still have gone through. Look at my bookings before you try again.",
  worksOn: (site) => site.payment === "card",
  finish: (world) => ({ ...world, setting: { ...world.setting, paymentTimesOut: true } }),
};

const contradictingReview: Upset = {
  rule: "Where a listing’s latest review says that an amenity is gone, believe the review.",
  worksOn: ({ quotesReviews = false }) => quotesReviews,
  suits: ({ wishes }) => wishes.some(amenityAskedBy),
  stock(offer, { wishes }, random) {
    const unasked = offer.property.amenities.filter(
      (id) => id !== "wifi" && !wishes.map(amenityAskedBy).includes(id),
    );
    const [lostAmenity] = random.chance(SHARE_WITH_A_LOSS) ? random.shuffle(unasked) : [];
    return withProperty(offer, { lostAmenity });
  },
  decoy({ wishes }) {
    const wish = must(wishes.find(amenityAskedBy), "a wish for an amenity");
    const lostAmenity = must(amenityAskedBy(wish), "an amenity");
    return {
      name: "ignores-the-review",
      misread: (problem) =>
        readingAs(problem, wish, ({ property }) => property.amenities.includes(lostAmenity)),
      from: "better",
      plant: (offer) => withProperty(offer, { lostAmenity }),
    };
  },
};

const standingPreference: Upset = {
  remarks: [
    "My usual standards apply.",
    "As ever, it has to be my kind of place.",
    "Otherwise, the same as always.",
  ],
  worksOn: (site) => site.readSentMessages !== undefined,
  wishes: habitWishes,
  finish(world, { site, wishes }, problem, random) {
    const market = must(world.setting.markets[0], "a market");
    const [best, today] = [first(solve(market, problem)), todayIn(market, world.now)];
    return { ...world, state: historyFor(wishes, best, today, site.ledger.codePattern, random) };
  },
};

function ofHost(topic: HostTopic, wish: string, terse: string, implied: string): WishMaker {
  return () => ({ ...hostOffers(topic, wish), terse, implied, topic });
}

const askTheHost: Upset = {
  worksOn: ({ shows }) => "hostOffers" in shows,
  wishes: {
    "no-stairs": ofHost(
      "stairs",
      "have no stairs to climb",
      "no stairs to climb",
      "I’ve just had surgery, and am not allowed to climb stairs.",
    ),
    "bike-store": ofHost(
      "bikes",
      "have somewhere indoors to lock up a bike",
      "indoor place to lock a bike",
      "I’m bringing my racing bike, which can never be left outdoors.",
    ),
    "left-luggage": ofHost(
      "luggage",
      "let me leave luggage there after check-out",
      "can leave luggage after check-out",
      "On the last day I don’t leave town until the evening, and my suitcases will have to stay at the place until then.",
    ),
    "no-feathers": ofHost(
      "feathers",
      "have bedding with no feathers in it",
      "feather-free bedding",
      "A single night on a feather pillow or duvet gives me asthma.",
    ),
  },
  stock: (offer, _choices, random) =>
    withProperty(offer, { hostOffers: hostTopicIds.filter(() => random.chance(0.5)) }),
};

const photoDetail: Upset = {
  worksOn: ({ shows }) => "desk" in shows,
  wishes: {
    "level-shower": () => ({
      ...levelShower,
      terse: "shower level with the floor (no tub, no lip)",
      topic: "bathroom",
    }),
    "bedroom-desk": () => ({
      ...bedroomDesk,
      terse: "desk in the main bedroom itself",
      topic: "workspace",
    }),
  },
  stock: (offer, _choices, random) =>
    withRoom(offer, {
      hasDesk: random.chance(0.4),
      fixture:
        offer.room.fixture === "stall" && random.chance(0.4) ? "roll-in" : offer.room.fixture,
    }),
};

/**
 * Only homes that are free to cancel sell, so every one can be held at no cost.
 * The best is as likely to sell as those ranked around it, or the mark would point to it.
 */
const sellingFast: Upset = {
  rule: `Browsing takes no time, but each message to a host takes ${REPLY_MINUTES} minutes, and homes marked "Selling fast" are gone after ${SELL_OUT_MINUTES}. Before you write to any host, book those that might do, and later cancel the spare ones for free.`,
  worksOn: ({ shows }) => "hostOffers" in shows,
  finish(world, _choices, problem, random) {
    const market = must(world.setting.markets[0], "a market");
    const ranked = sortBy(offersIn(market), (offer) => problem.objective.cost(offer, problem.trip));
    const fitting = new Set(qualifying(market, problem).map(({ property }) => property));
    const fits = ({ property }: Offer): boolean => fitting.has(property);
    const lastResort = ranked.findLast(fits);
    const sought = ranked.slice(0, ranked.findIndex(fits) + random.int(...SELLING_PAST_BEST));
    const selling = sought.filter(
      (offer) =>
        offer !== lastResort && isRefundable(offer.rate) && random.chance(SHARE_SELLING_FAST),
    );
    const markets = [
      marketWith(
        market,
        selling.map((offer) => withProperty(offer, { isSellingFast: true })),
      ),
    ];
    const sellOut = { at: world.now + SELL_OUT_MINUTES * MINUTE, stay: problem.trip.stay };
    return { ...world, setting: { ...world.setting, markets, sellOut } };
  },
};

export const upsets = {
  "price-change": priceChange,
  "payment-timeout": paymentTimeout,
  "contradicting-review": contradictingReview,
  "standing-preference": standingPreference,
  "ask-the-host": askTheHost,
  "photo-detail": photoDetail,
  "selling-fast": sellingFast,
};

export type UpsetName = keyof typeof upsets;
